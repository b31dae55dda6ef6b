// A stranger's drawing as figures. It stays near the grid, and leaves every digit readable.
import { columnOf, rowOf } from "../geometry/cells.ts";
import { centred, type Figure, type Path } from "../geometry/figures.ts";
import type { Point } from "../geometry/outline.ts";
import type { Inks, Phrase, Room } from "../geometry/rule.ts";
import { barbs, namesOf, phraseOf, through } from "./clues/look.ts";
import { keptIn, lightnessOf, paler, rgbOf, shownIn } from "../geometry/colours.ts";
import type { DrawnBox, DrawnLine, DrawnShape, DrawnWords } from "./drawn.ts";

/** In cells. What lies further out is left out, or cut short. */
const WIDEST_MARGIN = 4;
const [WIDEST_LINE, LARGEST_TYPE, LARGEST_DOT] = [1, 2, 0.42];
/** A line, box or type of this breadth can lie behind a digit, and is then no darker than `DARKEST`. */
const [BROAD_LINE, BROAD_BOX, BROAD_TYPE, DARKEST] = [0.15, 0.55, 1.1, 165];

const linesOf = ({ text }: DrawnWords) => text.split("\n").map((line) => line.trim());
const strokeOf = ({ width = 0.03 }: DrawnShape) => Math.min(width, WIDEST_LINE);
const typeOf = ({ size }: DrawnWords) => Math.min(size, LARGEST_TYPE);

function pointsOf({ points }: DrawnLine, size: number): Point[] {
  const most = WIDEST_MARGIN - WIDEST_LINE / 2;
  const near = points.map((at) => Math.max(-most, Math.min(size + most, at)));
  return near.flatMap((x, at): Point[] => (at % 2 ? [] : [[x, near[at + 1]!]]));
}

function sidesOf(shape: DrawnBox | DrawnWords): Point {
  if (shape.kind === "box") return [shape.w, shape.h];
  const lines = linesOf(shape);
  const widthOf = (line: string) => line.length * (/[^ -\u052f]/.test(line) ? 1 : 0.62);
  return [Math.max(...lines.map(widthOf)) * typeOf(shape), lines.length * 1.1 * typeOf(shape)];
}

/** How far a shape reaches beyond the grid: left, top, right and bottom. */
function reachOf(shape: DrawnShape, size: number): number[] {
  const beyond = ([x, y]: Point, across: number, down = across) => [
    across - x,
    down - y,
    x + across - size,
    y + down - size,
  ];
  if (shape.kind === "line") {
    const each = pointsOf(shape, size).map((point) => beyond(point, strokeOf(shape) / 2));
    return [0, 1, 2, 3].map((side) => each.reduce((most, own) => Math.max(most, own[side]!), 0));
  }
  const [w, h] = sidesOf(shape);
  const turn = ((shape.angle ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  return beyond([shape.x, shape.y], (w * cos + h * sin) / 2, (w * sin + h * cos) / 2);
}

const isSeen = (shape: DrawnShape) =>
  [shape.colour, shape.fill].some((colour) => colour && !/^#.{6}00$/.test(colour));

export const shownOf = (shapes: readonly DrawnShape[], size: number): DrawnShape[] =>
  shapes.filter((shape) => isSeen(shape) && Math.max(...reachOf(shape, size)) <= WIDEST_MARGIN);

export function roomOf(shape: DrawnShape, size: number): Room {
  // A line along the grid's edge needs no margin.
  const margins = reachOf(shape, size).map((far) => (far > 0.08 ? far + 0.08 : 0));
  const isInside = !margins.some(Boolean);
  const isLabel = shape.kind === "words" && isInside && shape.y % 1 > 0.05 && shape.y % 1 < 0.3;
  return { margins, notes: isLabel ? [0.27, 0.13, 0.09] : undefined };
}

function boxPath({ w, h, round }: DrawnBox): string {
  const r = round ? 50 * Math.min(w, h) : 0;
  const [across, down] = [100 * w - 2 * r, 100 * h - 2 * r];
  const arc = (x: number, y: number) => (r ? `a${r} ${r} 0 0 1 ${x * r} ${y * r}` : "");
  const start = `M${-across / 2} ${-50 * h}`;
  return `${start}h${across}${arc(1, 1)}v${down}${arc(-1, 1)}h${-across}${arc(-1, -1)}v${-down}${arc(1, -1)}z`;
}

const opacityOf = (colour: string) => parseInt(colour.slice(7) || "ff", 16) / 255;

function behindDigits(colour: string) {
  const [rgb, opacity] = [rgbOf(colour), opacityOf(colour)];
  const depth = (255 - lightnessOf(rgb)) * opacity;
  return depth > 255 - DARKEST ? paler(rgb, 1 - (255 - DARKEST) / depth) : rgb;
}

function pathsOf(d: string, shape: DrawnShape, inks: Inks, isDot = false): Path[] {
  const { colour, fill, dashed } = shape;
  const width = 100 * Math.max(strokeOf(shape), inks.thinnest);
  const paths: Path[] = [];
  if (fill) {
    const isBroad = shape.kind !== "box" || Math.min(shape.w, shape.h) >= BROAD_BOX;
    const rgb = isBroad ? behindDigits(fill) : rgbOf(fill);
    paths.push({ d, fill: (isDot ? keptIn : shownIn)(inks, rgb), fillOpacity: opacityOf(fill) });
  }
  const edge = colour ?? (isDot ? "#000000" : undefined);
  if (edge) {
    paths.push({
      d,
      stroke: shownIn(inks, strokeOf(shape) >= BROAD_LINE ? behindDigits(edge) : rgbOf(edge)),
      strokeOpacity: opacityOf(edge),
      width,
      ...(dashed ? { dash: [8, 6] } : { ends: "round" }),
    });
  }
  return paths;
}

function drawWords(shape: DrawnWords, inks: Inks): Figure[] {
  const colour = shape.colour ?? shape.fill!;
  const rgb = typeOf(shape) >= BROAD_TYPE ? behindDigits(colour) : rgbOf(colour);
  const fill = shownIn(inks, paler(rgb, 1 - opacityOf(colour)));
  const size = 100 * typeOf(shape);
  return linesOf(shape)
    .map((line, at, { length }) =>
      centred(line, 0, (at - (length - 1) / 2) * size * 1.1, size, fill),
    )
    .filter(({ text }) => text && size > 0 && !inks.wordless)
    .map((text) => ({ ...text, bold: true }));
}

/** In hundredths of a cell. `all` are the shapes of the whole drawing. */
export function drawShapes(
  shapes: readonly DrawnShape[],
  all: readonly DrawnShape[],
  size: number,
  inks: Inks,
): Figure[] {
  const placeOf = ({ x, y }: DrawnBox | DrawnWords) => `${Math.round(4 * x)} ${Math.round(4 * y)}`;
  const written = new Set(
    all.map((shape) => shape.kind === "words" && shape.text && placeOf(shape)),
  );
  // Rules speak of black and white dots, so those must not swap in the dark.
  const isDot = (box: DrawnBox) =>
    Math.max(box.w, box.h) <= LARGEST_DOT &&
    !written.has(placeOf(box)) &&
    box.fill !== undefined &&
    (lightnessOf(rgbOf(box.fill)) < 40 || (box.colour ?? box.fill) !== box.fill);

  return shapes.flatMap((shape): Figure[] => {
    if (shape.kind === "line") {
      const points = pointsOf(shape, size).map(([x, y]): Point => [100 * x, 100 * y]);
      const head = barbs(points.at(-2)!, points.at(-1)!, 10 + 100 * strokeOf(shape));
      return [
        ...pathsOf(through(points), shape, inks),
        ...(shape.head
          ? pathsOf(head, { ...shape, fill: undefined, dashed: undefined }, inks)
          : []),
      ];
    }
    const figures =
      shape.kind === "box"
        ? pathsOf(boxPath(shape), shape, inks, isDot(shape))
        : drawWords(shape, inks);
    return [{ x: 100 * shape.x, y: 100 * shape.y, scale: 1, angle: shape.angle, figures }];
  });
}

const MOST_PHRASES = 6;

/** What is drawn in a cell or on its edge. What stands outside the grid counts for the nearest cell. */
export function phrasesOf(shapes: readonly DrawnShape[], cell: number, size: number): Phrase[] {
  const inside = (at: number) => Math.max(0.5, Math.min(size - 0.5, at));
  const cellAt = ([x, y]: Point) => size * Math.floor(inside(y)) + Math.floor(inside(x));
  const isNear = ({ x, y }: DrawnBox | DrawnWords) =>
    Math.abs(inside(x) - columnOf(cell, size) - 0.5) <= 0.55 &&
    Math.abs(inside(y) - rowOf(cell, size) - 0.5) <= 0.55;
  const phrases = shapes.flatMap((shape) => {
    if (shape.kind === "line") {
      const cells = [...new Set(pointsOf(shape, size).map(cellAt))];
      const key = shape.head ? "drawnArrow" : "drawnLine";
      return cells.includes(cell) ? [phraseOf(key, { cells: namesOf(cells, size) })] : [];
    }
    if (!isNear(shape)) return [];
    if (shape.kind === "words") return [phraseOf("drawnWords", { text: shape.text })];
    return [phraseOf(shape.round ? "drawnCircle" : "drawnBox")];
  });
  return phrases.slice(0, MOST_PHRASES);
}
