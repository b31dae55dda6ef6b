// The part of the worker that judges a puzzle while it is being set.
import { clueAtFault } from "ninedots-sudoku/engine";
import { type ClueName, maskOf, variantOf } from "ninedots-sudoku/game";
import { candidatesInSolutions, SearchLimitError } from "ninedots-sudoku/variants";

export { nearestLevel } from "ninedots-sudoku/generator";

export interface Fault {
  rule: ClueName | "cage";
  cells?: number[];
}

export function faultIn(puzzle: string): Fault | null {
  const variant = variantOf(puzzle);
  const fault = clueAtFault(variant);
  return fault && { rule: "cage", ...variant[fault.field]![fault.index] };
}

/** Each cell's digits as a mask. Null if the search was given up. */
export function possibleIn(puzzle: string): number[] | null {
  try {
    return candidatesInSolutions(variantOf(puzzle)).map(maskOf);
  } catch (error) {
    if (error instanceof SearchLimitError) return null;
    throw error;
  }
}
