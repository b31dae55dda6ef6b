import { givensOf, SIZES } from "ninedots-sudoku/game";

/** Less than a puzzle must be, as its regions or clues may be half drawn. */
export const isDraft = (text: string) =>
  /^[.1-9A-G]+(-|$)/.test(text) && SIZES.some((size) => size * size === givensOf(text).length);
