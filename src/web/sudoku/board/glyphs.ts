// What stands for a digit: a figure, a letter above 9, or a picture for those too young for either.
import { lineOf } from "ninedots-sudoku/game";

/** No two have the same outline or the same main colour. */
export const PICTURES = ["sun", "fish", "apple", "tree", "house", "cat"] as const;

export const figureOf = (digit: number): string => lineOf([digit]);
