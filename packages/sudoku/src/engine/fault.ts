// Which clue leaves a puzzle with no solution.
import { toSolve } from "../puzzle/sudoku.ts";
import type { Variant } from "../rules/table.ts";
import { countOf } from "../solver/variants/solve.ts";
import type { SearchOptions } from "./problem.ts";

export interface ClueAtFault {
  field: "cages" | "clues";
  index: number;
}

/**
 * The first cage or clue that cannot be met together with the givens and those before it. Null if the
 * givens alone are impossible, or if no search within the effort shows that the puzzle is.
 */
export function clueAtFault(variant: Variant, options?: SearchOptions): ClueAtFault | null {
  const { cages = [], clues = [] } = variant;
  const isEverywhere = (index: number) => Number(!clues[index]!.cells);
  // "All dots are given" comes after the dots, or a further dot could make a puzzle possible again.
  const order = [...clues.keys()].sort((a, b) => isEverywhere(a) - isEverywhere(b));

  function isImpossibleWith(count: number): boolean {
    const kept = order.slice(0, Math.max(0, count - cages.length)).map((index) => clues[index]!);
    const part = { ...variant, cages: cages.slice(0, count), clues: kept };
    return countOf(toSolve(part), 1, options?.effort) === 0;
  }

  let [possible, impossible] = [0, cages.length + clues.length];
  if (!isImpossibleWith(impossible) || isImpossibleWith(possible)) return null;
  while (impossible - possible > 1) {
    const middle = (possible + impossible) >> 1;
    if (isImpossibleWith(middle)) impossible = middle;
    else possible = middle;
  }
  return possible < cages.length
    ? { field: "cages", index: possible }
    : { field: "clues", index: order[possible - cages.length]! };
}
