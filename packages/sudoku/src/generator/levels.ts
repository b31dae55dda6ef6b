// What each level of each kind demands of a puzzle.
import type { Kind, Level } from "../puzzle/kinds.ts";

export type DiggingOrder = "random" | "alternate" | "s-path" | "reading";

/** Both ends are included. */
type Range = readonly [number, number];

export interface Demands {
  /** The rating, in tenths. */
  tenths: Range;
  blanks: Range;
}

/** How a classic puzzle is dug, and how it looks then. */
export interface Recipe extends Demands {
  order: DiggingOrder;
  /** Givens in each row and column. */
  givens: Range;
}

export const RECIPES: Record<Level, Recipe> = {
  beginner: { blanks: [33, 33], order: "random", givens: [4, 8], tenths: [0, 12] },
  easy: { blanks: [43, 43], order: "random", givens: [4, 7], tenths: [15, 15] },
  medium: { blanks: [46, 49], order: "alternate", givens: [3, 6], tenths: [17, 28] },
  hard: { blanks: [51, 51], order: "s-path", givens: [2, 6], tenths: [30, 44] },
  maniac: { blanks: [54, 54], order: "reading", givens: [0, 6], tenths: [45, 73] },
};

export const LARGEST_CAGE = 5;

/** Easy ones take singles alone, medium ones what one clue says, and hard ones what clues say together. */
const withClues = (mediumGivens: number, hardGivens: number) =>
  ({
    easy: { tenths: [0, 23], blanks: [55, 66] },
    medium: { tenths: [24, 30], blanks: [81 - mediumGivens, 81] },
    hard: { tenths: [31, 40], blanks: [81 - hardGivens, 81] },
  }) as const;

export const DEMANDS: Record<Kind, Partial<Record<Level, Demands>>> = {
  classic: RECIPES,
  "4x4": {
    easy: { tenths: [0, 23], blanks: [6, 6] },
    medium: { tenths: [0, 23], blanks: [9, 9] },
    hard: { tenths: [0, 23], blanks: [11, 12] },
  },
  "6x6": {
    easy: { tenths: [0, 12], blanks: [16, 18] },
    medium: { tenths: [15, 15], blanks: [22, 26] },
    hard: { tenths: [23, 44], blanks: [24, 29] },
  },
  "16x16": {
    easy: { tenths: [0, 15], blanks: [110, 120] },
    medium: { tenths: [23, 28], blanks: [135, 170] },
    hard: { tenths: [30, 44], blanks: [140, 175] },
  },
  diagonal: {
    easy: { tenths: [0, 15], blanks: [44, 48] },
    medium: { tenths: [23, 28], blanks: [52, 66] },
    hard: { tenths: [30, 44], blanks: [54, 68] },
  },
  jigsaw: {
    easy: { tenths: [0, 15], blanks: [42, 46] },
    medium: { tenths: [23, 28], blanks: [50, 66] },
    hard: { tenths: [30, 44], blanks: [52, 68] },
  },
  killer: {
    easy: { tenths: [0, 23], blanks: [57, 69] },
    medium: { tenths: [24, 30], blanks: [81, 81] },
    hard: { tenths: [31, 46], blanks: [81, 81] },
  },
  thermo: withClues(10, 8),
  arrow: withClues(14, 14),
  kropki: withClues(5, 2),
  lines: withClues(12, 10),
  greater: {
    easy: { tenths: [0, 17], blanks: [11, 14] },
    medium: { tenths: [0, 23], blanks: [30, 32] },
    hard: { tenths: [24, 40], blanks: [34, 36] },
  },
};

export const isWithin = (value: number, [least, most]: Range) => value >= least && value <= most;
