import { CELLS } from "../geometry/cells.ts";
import { countCells } from "../solver/solve.ts";

/** Only a puzzle with exactly one solution can be rated, explained or hinted at. */
export class NoUniqueSolutionError extends Error {
  override readonly name = "NoUniqueSolutionError";
  readonly reason: "unsolvable" | "multiple";

  constructor(reason: "unsolvable" | "multiple") {
    super(`The puzzle has ${reason === "multiple" ? "more than one solution" : "no solution"}`);
    this.reason = reason;
  }
}

export function uniqueSolution(cells: Uint8Array): Uint8Array {
  const solution = new Uint8Array(CELLS);
  const count = countCells(cells, 2, solution);
  if (count !== 1) throw new NoUniqueSolutionError(count === 0 ? "unsolvable" : "multiple");
  return solution;
}
