// The digits that stand in at least one solution. The kernel works in spells, so that it can be stopped between two.
import { upTo } from "../../geometry/cells.ts";
import { SearchLimitError } from "../../puzzle/errors.ts";
import type { Sudoku } from "../../puzzle/sudoku.ts";
import { checkEffort, DEFAULT_EFFORT, solver } from "./solve.ts";

export interface PossibleOptions {
  /** How many checks of a rule the search may make. */
  effort?: number;
  /** An `AbortSignal`. It is asked before each spell of the search. */
  signal?: { throwIfAborted(): void };
  /** Called between two spells with the digits that have been found so far. */
  onProgress?(found: number[][]): void;
}

/** In checks: some hundredths of a second. */
const FIRST_SPELL = 1_000_000;
/** A spell that settles nothing is followed by a longer one. */
const SPELL_GROWTH = 2;

/** Throws `SearchLimitError`, and the signal's reason. */
export function possibleDigits(sudoku: Sudoku, options: PossibleOptions = {}): number[][] {
  const { effort = DEFAULT_EFFORT, signal, onProgress } = options;
  checkEffort(effort);
  const { length } = sudoku.givens;
  const known = { possible: new Uint16Array(length), refuted: new Uint16Array(length) };
  const digits = upTo(sudoku.size).map((bit) => bit + 1);
  const found = () =>
    Array.from(known.possible, (mask) => digits.filter((digit) => (mask >> (digit - 1)) & 1));
  const progress = () => `${known.possible} ${known.refuted}`;
  for (let left = effort, spell = FIRST_SPELL; left > 0;) {
    signal?.throwIfAborted();
    const before = progress();
    if (solver().findPossible(sudoku, known, Math.min(spell, left))) return found();
    left -= spell;
    if (progress() === before) spell *= SPELL_GROWTH;
    onProgress?.(found());
  }
  throw new SearchLimitError();
}
