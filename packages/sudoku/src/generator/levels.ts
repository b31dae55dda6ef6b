import { columnOf, rowOf } from "../geometry/cells.ts";
import { toCells, type Puzzle } from "../board/puzzle.ts";
import { rateUpTo } from "../engine/rate.ts";
import { countCells } from "../solver/solve.ts";

/** From the easiest to the hardest. */
export const LEVELS = ["beginner", "easy", "medium", "hard", "maniac"] as const;

export type Level = (typeof LEVELS)[number];

export type DiggingOrder = "random" | "alternate" | "s-path" | "reading";

/** Both ends are included. */
type Range = readonly [number, number];

/** How a puzzle looks, and how hard it is. */
export interface Shape {
  blanks: Range;
  order: DiggingOrder;
  /** Givens in each row and column. */
  givens: Range;
  /** The rating, in tenths. */
  tenths: Range;
}

export const SHAPES: Record<Level, Shape> = {
  beginner: { blanks: [33, 33], order: "random", givens: [4, 8], tenths: [0, 12] },
  easy: { blanks: [43, 43], order: "random", givens: [4, 7], tenths: [15, 15] },
  medium: { blanks: [46, 49], order: "alternate", givens: [3, 6], tenths: [17, 28] },
  hard: { blanks: [51, 51], order: "s-path", givens: [2, 6], tenths: [30, 44] },
  maniac: { blanks: [54, 54], order: "reading", givens: [0, 6], tenths: [45, 73] },
};

export const isWithin = (value: number, [least, most]: Range) => value >= least && value <= most;

export function looksLike(cells: Uint8Array, shape: Shape): boolean {
  const givens = new Array<number>(18).fill(9);
  let blanks = 0;
  cells.forEach((value, cell) => {
    if (value !== 0) return;
    blanks++;
    givens[rowOf(cell)]!--;
    givens[9 + columnOf(cell)]!--;
  });
  return isWithin(blanks, shape.blanks) && givens.every((count) => isWithin(count, shape.givens));
}

/**
 * Whether a puzzle has one solution, and the level's blanks, spread of givens and rating. The work
 * is bounded: no technique above the level is tried, and only so many chains.
 */
export function fitsLevel(puzzle: Puzzle, level: Level): boolean {
  const cells = toCells(puzzle);
  if (!LEVELS.includes(level)) return false;
  const shape = SHAPES[level];
  if (!looksLike(cells, shape) || countCells(cells, 2) !== 1) return false;
  return isWithin(rateUpTo(cells, shape.tenths[1]), shape.tenths);
}

/** The level that a puzzle fits, if any. No two levels share a number of blanks. */
export function levelOf(puzzle: Puzzle): Level | null {
  return LEVELS.find((level) => fitsLevel(puzzle, level)) ?? null;
}

/** The level whose ratings take in this puzzle's, however it looks. It must have one solution. */
export function nearestLevel(puzzle: Puzzle): Level {
  const tenths = rateUpTo(toCells(puzzle), SHAPES.hard.tenths[1]);
  return LEVELS.find((level) => tenths <= SHAPES[level].tenths[1]) ?? "maniac";
}
