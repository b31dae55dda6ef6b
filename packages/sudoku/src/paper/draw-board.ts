import { notesGrid } from "../geometry/notes-grid.ts";
import { cellLines, diagonalLines, regionLines } from "../geometry/outline.ts";
import { digitsOf, shapeOf } from "../geometry/shape.ts";
import { SYMBOLS } from "../puzzle/variant.ts";
import { cageLines } from "./cage-lines.ts";
import { centred, type Figure, GREY, INK, rectangle, RULE } from "../geometry/figures.ts";
import { CELL, pointOf } from "./step-geometry.ts";

export interface BoardLook {
  /** How wide the board will be, in points. Its lines are made to suit. */
  side: number;
  /** Digits beside the givens, such as the solution's. They are not bold. */
  digits?: readonly number[];
  ink?: string;
  notes?: readonly (readonly number[])[];
  /** Larger digits and heavier lines. */
  large?: boolean;
}

const SHADE = "#e6e6e6";

/** A puzzle of any kind, in a space where a cell is `CELL` wide. */
export function drawBoard(
  puzzle: string,
  { side, digits, ink = INK, notes, large }: BoardLook,
): Figure[] {
  const shape = shapeOf(puzzle);
  const { size } = shape;
  const givens = digitsOf(puzzle);
  const point = size / side;
  const thin = (large ? 1 : Math.max(0.5, side / 600)) * point;
  const thick = ((shape.jigsaw || size < 9 ? 1.3 : 0.8) + (large ? 0.7 : 0) + side / 240) * point;
  const cages = cageLines(shape);

  const onDiagonals = givens
    .map((_, cell) => [cell % size, Math.floor(cell / size)] as const)
    .filter(([x, y]) => shape.diagonals && (x === y || x + y === size - 1));
  // Shading marks the diagonals without striking their digits out; the lines are for a pale photocopy.
  const lines: Figure[] = [
    { d: onDiagonals.map(([x, y]) => rectangle(x, y, 1, 1)).join(""), fill: SHADE },
    { d: diagonalLines(shape), stroke: "#b3b3b3", width: thin },
    { d: cellLines(size), stroke: large ? GREY : RULE, width: thin },
    { d: cages.lines, stroke: INK, width: Math.max(0.018, 0.35 * point), dash: [0.07, 0.055] },
    {
      d: regionLines(shape) + rectangle(0, 0, size, size),
      stroke: INK,
      width: thick,
      ends: "square",
    },
  ];
  const figures: Figure[] = [
    { x: 0, y: 0, scale: CELL, figures: lines.filter((line) => "d" in line && line.d) },
    ...cages.sums.map(({ sum, x, y }) => ({
      text: `${sum}`,
      x: x * CELL + 1,
      y: y * CELL,
      size: 25,
      fill: INK,
      bold: true,
    })),
  ];

  const isCaged = shape.cages.length > 0;
  const type = isCaged ? 54 : large ? 76 : 64;
  givens.forEach((given, cell) => {
    const [row, col] = [Math.floor(cell / size), cell % size];
    const digit = given || digits?.[cell];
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
  return figures;
}
