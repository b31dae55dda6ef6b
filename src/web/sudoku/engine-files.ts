import { ParseError, PuzzleReader } from "ninedots-sudoku";

export { write } from "ninedots-sudoku";

const ERRORS_SHOWN = 3;

/** A file's puzzles and its first few faults, as data that can leave the worker. */
export function read(bytes: Uint8Array) {
  const reader = new PuzzleReader();
  const entries = reader.push(bytes).concat(reader.end());
  return {
    puzzles: entries.flatMap((entry) => (entry instanceof ParseError ? [] : entry.puzzle)),
    errors: entries
      .filter((entry) => entry instanceof ParseError)
      .slice(0, ERRORS_SHOWN)
      .map(({ code, params, line }) => ({ code, params, line })),
  };
}
