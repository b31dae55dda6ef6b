import { membersOf } from "../geometry/bits.ts";
import { candidatesAt, digitsOf, shapeOf } from "../geometry/shape.ts";
import { notesOf } from "../engine/position.ts";
import { needsCandidates } from "../logic/step.ts";
import type { Step } from "../variants/logic/techniques.ts";
import { drawBoard } from "./draw-board.ts";
import { ACCENT, drawStep } from "./draw-step.ts";
import { type Drawing, INK } from "../geometry/figures.ts";
import { CELL } from "./step-geometry.ts";
import { svgOf } from "./svg.ts";
import { estimate, LEADING, type Measure, tidy, wrapped } from "./type.ts";

export interface PictureOptions {
  /** Written above the grid. */
  title?: string;
  /** The width in pixels: 540, or 800 for a 16 × 16. */
  size?: number;
  /** Fills the grid with its one solution, or with these digits. */
  solution?: boolean | string;
  /** Every candidate, or a list of digits for each cell. A position's own notes are drawn without it. */
  notes?: boolean | readonly (readonly number[] | null | undefined)[];
  /** A step from `hint` or `explain`, drawn over the position that it starts from. */
  step?: Step;
}

/** A game, with a mask of notes for each cell. */
export interface Pictured {
  puzzle: string;
  digits?: readonly number[];
  notes?: readonly number[];
}

function notesFor(
  { puzzle, digits, notes: own }: Pictured,
  { notes, step }: PictureOptions,
): number[][] {
  const shape = shapeOf(puzzle);
  const masks = typeof notes === "object" ? notesOf(notes, shape.size) : own;
  // As in the app, a step comes with all the candidates that it rests on, or with none.
  if (notes === false || (step && !notes && !needsCandidates(step))) return [];
  if (notes !== true && !step) return masks?.map(membersOf) ?? [];
  return digits!.map((_, cell) =>
    membersOf(candidatesAt(digits!, cell, shape) & (masks?.[cell] || ~0)),
  );
}

/** `solution` must be digits by now. */
export function drawPicture(
  game: Pictured,
  options: PictureOptions,
  measure: Measure = estimate,
): Drawing {
  const { solution, step } = options;
  const shape = shapeOf(game.puzzle);
  const digits =
    typeof solution === "string" ? digitsOf(solution) : (game.digits ?? digitsOf(game.puzzle));
  if (digits.length !== shape.size ** 2)
    throw new RangeError(`A solution has ${shape.size ** 2} digits`);
  const side = shape.size * CELL;
  const margin = side / 45;
  const name = tidy(String(options.title ?? ""));
  const size = side / 18;
  const heading = wrapped(
    {
      text: name,
      x: margin + side / 2,
      y: margin + size,
      size,
      fill: INK,
      bold: true,
      anchor: "middle",
      own: true,
    },
    side,
    measure,
    3,
  );
  const top = (heading.at(-1)?.y ?? margin) + (name ? size * (LEADING - 0.7) : 0);
  const notes = notesFor({ ...game, digits }, options);
  const figures = drawBoard(game.puzzle, { side: 300, digits, notes, ink: ACCENT });
  if (step) figures.push(...drawStep(step, shape, digits));
  return {
    width: side + 2 * margin,
    height: top + side + margin,
    name: name || "Sudoku",
    figures: [...heading, { x: margin, y: top, scale: 1, figures }],
  };
}

export const usualWidthOf = (puzzle: string): number => (shapeOf(puzzle).size > 9 ? 800 : 540);

export function pictureSvg(game: Pictured, options: PictureOptions): string {
  const { size = usualWidthOf(game.puzzle) } = options;
  if (!(size > 0 && Number.isFinite(size)))
    throw new RangeError(`The size is a number of pixels, not ${size}`);
  return svgOf(drawPicture(game, options), size);
}
