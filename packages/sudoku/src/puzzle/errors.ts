// The errors that the library throws.
import { cellName } from "../geometry/cells.ts";

/** Something other than an integer from 0 to 9 was offered as a cell's value. */
export class InvalidValueError extends Error {
  override readonly name = "InvalidValueError";
  readonly value: unknown;

  constructor(value: unknown) {
    const shown = typeof value === "number" ? value : `a value of type ${typeof value}`;
    super(`A cell takes an integer from 0 to 9, not ${shown}`);
    this.value = value;
  }
}

/** A given cannot be changed. */
export class LockedCellError extends Error {
  override readonly name = "LockedCellError";
  readonly row: number;
  readonly col: number;

  constructor(row: number, col: number) {
    super(`${cellName({ row, col })} is a given and cannot be changed`);
    this.row = row;
    this.col = col;
  }
}

/** An argument that should be a puzzle does not have a puzzle's shape. */
export class InvalidPuzzleError extends Error {
  override readonly name = "InvalidPuzzleError";
}

/** Only a puzzle with exactly one solution can be rated, explained or hinted at. */
export class NoUniqueSolutionError extends Error {
  override readonly name = "NoUniqueSolutionError";
  readonly reason: "unsolvable" | "multiple";

  constructor(reason: "unsolvable" | "multiple") {
    super(`The puzzle has ${reason === "multiple" ? "more than one solution" : "no solution"}`);
    this.reason = reason;
  }
}

/** The search ran out of effort, so it is not known how many solutions the puzzle has. */
export class SearchLimitError extends Error {
  override readonly name = "SearchLimitError";

  constructor() {
    super("The search reached its limit of work before it could settle this puzzle");
  }
}
