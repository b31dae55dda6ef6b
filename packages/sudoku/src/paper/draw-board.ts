import { placeOf } from "../geometry/cells.ts";
import { SYMBOLS } from "../geometry/digits.ts";
import { centred, type Figure, GREY, INK, rectangle, RULE } from "../geometry/figures.ts";
import { notesGrid } from "../geometry/notes-grid.ts";
import { cellLines, wallsBetween } from "../geometry/outline.ts";
import type { Inks, Pens, Rgb } from "../geometry/rule.ts";
import type { Shape } from "../geometry/shape.ts";
import { lightnessOf } from "../geometry/colours.ts";
import { LEAST_LINE, LEAST_TYPE, SUM_TYPE } from "./legible.ts";
import { CELL, pointOf } from "./step-geometry.ts";

export interface BoardLook {
  /** How wide the board will be, in points. Its lines are made to suit. */
  side: number;
  /** Digits beside the givens, such as the solution's. They are not bold. */
  digits?: readonly number[];
  ink?: string;
  notes?: readonly (readonly number[])[];
  /** Clues have their setters' colours, and not greys. */
  coloured?: boolean;
  /** Larger digits and heavier lines. */
  large?: boolean;
  /** In place of the digits. Those that are not givens are smaller. */
  pictures?: readonly Figure[];
  /** What lies over the digits and notes, but under the clues' marks. */
  lit?: readonly Figure[];
}

/** A press drops a grey of under 10%. */
const SHADE = "#e3e3e3";

const hexOf = (colour: Rgb) =>
  `#${colour.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;
const greyOf = (colour: Rgb) => hexOf(colour.map(() => lightnessOf(colour)));

/** A grid of any kind, in a space where a cell is `CELL` wide. Clues may stand outside it: see `extentOf`. */
export function drawBoard(
  shape: Shape,
  givens: readonly number[],
  { side, digits, ink = INK, notes, coloured, large, pictures, lit = [] }: BoardLook,
): Figure[] {
  const { size } = shape;
  const point = size / side;
  const thin = (large ? 1 : Math.max(LEAST_LINE, side / 600)) * point;
  const weight = (shape.jigsaw || size < 9 ? 1.3 : 0.8) + (large ? 0.7 : 0) + side / 240;
  const thick = Math.max(weight * point, 2.2 * thin);
  const sumType = large ? SUM_TYPE.most : Math.max(SUM_TYPE.usual, LEAST_TYPE * point * 100);
  const inks: Inks = { paint: coloured ? hexOf : greyOf, thinnest: LEAST_LINE * point };
  // Shading marks the diagonals without striking their digits out; the guides are for a pale photocopy.
  const drawnWith = (pens: Pens) => shape.rules.flatMap((rule) => rule.draw(pens));
  const lines: Figure[] = [
    ...drawnWith({
      shade: { fill: SHADE },
      guide: { stroke: "#b3b3b3", width: thin },
      under: inks,
    }),
    { d: cellLines(size), stroke: large ? GREY : RULE, width: thin },
    ...drawnWith({
      outline: { stroke: INK, width: Math.max(0.018, LEAST_LINE * point), dash: [0.07, 0.055] },
      label: INK,
      labelSize: Math.min(sumType, SUM_TYPE.most),
    }),
    {
      d: wallsBetween(shape.regions, size) + rectangle(0, 0, size, size),
      stroke: INK,
      width: thick,
      ends: "square",
    },
  ];
  const marks = drawnWith({ over: inks });
  if (lit.length === 0) lines.push(...marks);
  const figures: Figure[] = [{ x: 0, y: 0, scale: CELL, figures: lines }];

  const isCaged = notesGrid(shape).top > 0.2;
  const type = isCaged ? 54 : large ? 76 : 64;
  givens.forEach((given, cell) => {
    const { row, col } = placeOf(cell, size);
    const digit = given || digits?.[cell];
    if (digit && pictures) {
      const scale = given ? 1 : 0.7;
      const [x, y] = [col, row].map((at) => (at + (1 - scale) / 2) * CELL) as [number, number];
      figures.push({ x, y, scale, figures: [pictures[digit - 1]!] });
      return;
    }
    if (digit) {
      const y = (row + (isCaged ? 0.56 : 0.5)) * CELL;
      figures.push(
        centred(SYMBOLS[digit]!, (col + 0.5) * CELL, y, type, given ? INK : ink, given > 0),
      );
      return;
    }
    for (const digit of notes?.[cell] ?? []) {
      const { x, y } = pointOf({ row, col, digit }, shape);
      figures.push(centred(SYMBOLS[digit]!, x, y, 26 * notesGrid(shape).scale, GREY));
    }
  });
  if (lit.length > 0) figures.push(...lit, { x: 0, y: 0, scale: CELL, figures: marks });
  return figures;
}
