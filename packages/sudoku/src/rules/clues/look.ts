// What the clues' drawings and phrases share. Lengths are in hundredths of a cell.
import { cellName, columnOf, placeOf, rowOf } from "../../geometry/cells.ts";
import { centred, type Figure, type Path } from "../../geometry/figures.ts";
import type { Point } from "../../geometry/outline.ts";
import type { Inks, Phrase } from "../../geometry/rule.ts";
import { keptIn, rgbOf, shownIn } from "../../geometry/colours.ts";
import type { Look } from "./kind.ts";

export const [BLACK, WHITE] = ["#000000", "#ffffff"];
/** For thin lines and rings. */
export const SLATE = "#85858c";
/** For what lies under a digit. */
export const PALE = "#d4d4d6";

/** Takes a setter's colours, and keeps to what the paper or screen can show. */
export class Brush {
  private readonly inks: Inks;

  constructor(inks: Inks) {
    this.inks = inks;
  }

  private colour(colour: string): string {
    return shownIn(this.inks, rgbOf(colour));
  }

  line(d: string, colour: string, width: number, dash?: Path["dash"]): Path {
    const wide = Math.max(width, 100 * this.inks.thinnest);
    return { d, stroke: this.colour(colour), width: wide, ends: "round", dash };
  }

  fill(d: string, colour: string): Path {
    return { d, fill: this.colour(colour) };
  }

  /** In a colour that no theme changes. */
  fillAlways(d: string, colour: string): Path {
    return { d, fill: keptIn(this.inks, rgbOf(colour)) };
  }

  write(text: string, [x, y]: Point, size: number): Figure[] {
    return this.inks.wordless ? [] : [centred(text, x, y, size, this.colour(BLACK), true)];
  }
}

export const centreOf = (cell: number, size: number): Point => [
  100 * columnOf(cell, size) + 50,
  100 * rowOf(cell, size) + 50,
];

export const centresOf = (cells: readonly number[], size: number): Point[] =>
  cells.map((cell) => centreOf(cell, size));

export const middleOf = (points: readonly Point[]): Point =>
  [0, 1].map((axis) => points.reduce((sum, at) => sum + at[axis]!, 0) / points.length) as Point;

/** The point that lies so far from one on the way to another, and so far `aside`. */
export function towards([x, y]: Point, [toX, toY]: Point, far: number, aside = 0): Point {
  const length = Math.hypot(toX - x, toY - y) || 1;
  const [dx, dy] = [(toX - x) / length, (toY - y) / length];
  return [x + dx * far - dy * aside, y + dy * far + dx * aside];
}

export const through = (points: readonly Point[]): string =>
  `M${points.map((point) => point.map((at) => +at.toFixed(2)).join(" ")).join("L")}`;

export const disc = ([x, y]: Point, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** The two barbs of an arrow that comes from one point and ends at the other. */
export const barbs = (from: Point, tip: Point, length: number): string =>
  through([towards(tip, from, length, length), tip, towards(tip, from, length, -length)]);

/** The circle at the end of an arrow or a between line. */
export const RING = 40;

export const namesOf = (cells: readonly number[], size: number): string =>
  cells.map((cell) => cellName(placeOf(cell, size))).join(" ");

export const phraseOf = (key: string, values?: Phrase[1]): Phrase => [`clues.cell.${key}`, values];

/** Names the clue with its value, its digits and all its cells in order. */
export const withCells: Look["phrase"] = ({ rule, cells, value, digits }, _, { size }) =>
  phraseOf(rule, { value, digits: digits.join(" "), cells: namesOf(cells, size) });

/** A line under the digits. Each kind has a pattern of its own, for eyes and printers without colour. */
export const band = (draw: (brush: Brush, line: string) => Figure[]): Look => ({
  layer: "band",
  draw: (brush, { cells }, { size }) => draw(brush, through(centresOf(cells, size))),
  phrase: withCells,
});

/** A mark on the edge between two cells. Where they share none, a dotted line joins them. */
export const edgeMark = (draw: (brush: Brush, at: Point, second: Point) => Figure[]): Look => ({
  layer: "mark",
  room: () => ({ notes: [0.09, 0.09, 0.09] }),
  draw(brush, { cells }, { size }) {
    const [first, second] = centresOf(cells, size) as [Point, Point];
    const isApart = Math.hypot(first[0] - second[0], first[1] - second[1]) > 100;
    const link = through([towards(first, second, 30), towards(second, first, 30)]);
    return [
      ...(isApart ? [brush.line(link, SLATE, 3, [1, 7])] : []),
      ...draw(brush, middleOf([first, second]), second),
    ];
  },
  phrase: ({ rule, cells }, cell, { size }) =>
    phraseOf(rule, { cells: namesOf([cells[0] === cell ? cells[1]! : cells[0]!], size) }),
});

/** A rule that holds everywhere has nothing to draw. It is named beside the board. */
export const UNSEEN: Look = { layer: "mark", draw: () => [], phrase: withCells };

/** The margins, in cells, that a number needs which stands outside the grid. */
export function marginsFor([x, y]: Point, size: number): number[] {
  const beyond = [-x, -y, x - 100 * size, y - 100 * size];
  return beyond.map((far) => (far > 0 ? (far + 32) / 100 : 0));
}
