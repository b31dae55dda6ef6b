// A drawing as plain data. The library writes it as SVG, the app shows it, and the command paints it into a PDF.

export interface Path {
  /** SVG path data. */
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: readonly [number, number];
  ends?: "round" | "square";
  fillOpacity?: number;
  strokeOpacity?: number;
  /** What it shows. The app makes it a class. */
  role?: string;
}

export interface Text {
  text: string;
  x: number;
  /** The baseline. */
  y: number;
  size: number;
  fill: string;
  bold?: boolean;
  anchor?: "middle" | "end";
  /** A user's words, which may be in any script. */
  own?: boolean;
  /** The digit that it writes, where the app may show a picture in its place. */
  digit?: number;
}

/** Figures that are scaled and turned, and then moved. */
export interface Group {
  x: number;
  y: number;
  scale: number;
  /** Clockwise, in degrees. */
  angle?: number;
  figures: Figure[];
}

export type Figure = Path | Text | Group;

export interface Drawing {
  width: number;
  height: number;
  figures: Figure[];
  /** What a picture is called, or the part of a book that a page begins. */
  name?: string;
}

export const INK = "#000000";
export const GREY = "#595959";
export const RULE = "#808080";
export const WHITE = "#ffffff";

/** How much of its type size a digit is tall. */
export const DIGIT_HEIGHT = 0.71;

/** A path in some pen's style, or nothing where there is no such pen. */
export const drawn = (d: string, pen?: Omit<Path, "d">): Path[] => (pen ? [{ d, ...pen }] : []);

export const rectangle = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

export function roundedSquare(x: number, y: number, side: number, radius: number): string {
  const r = Math.min(radius, side / 2);
  const [straight, arc] = [side - 2 * r, `a${r} ${r} 0 0 1`];
  return `M${x + r} ${y}h${straight}${arc} ${r} ${r}v${straight}${arc} ${-r} ${r}h${-straight}${arc} ${-r} ${-r}v${-straight}${arc} ${r} ${-r}z`;
}

/** A digit or letter, centred on a point. */
export const centred = (
  text: string,
  x: number,
  y: number,
  size: number,
  fill: string,
  bold = false,
): Text => ({
  text,
  x,
  y: y + (size * DIGIT_HEIGHT) / 2,
  size,
  fill,
  bold,
  anchor: "middle",
});
