import { InvalidPuzzleError } from "../../puzzle/errors.ts";
import { textOf, type Variant } from "../../puzzle/sudoku.ts";
import { digitsOf, lineOf } from "../../geometry/shape.ts";
import { membersOf } from "../../geometry/bits.ts";
import { stepOn } from "../../logic/finding.ts";
import { type Hint as HintOf, mistakesIn } from "../../logic/mistakes.ts";
import type { Layout } from "../../logic/layout.ts";
import { type Changes, gridOf, listedDigits, makeStep, notesOf } from "../../engine/position.ts";
import type { SearchOptions } from "../../solver/variants/solver.ts";
import { validate } from "../../puzzle/variant.ts";
import { nextFindings } from "./ladder.ts";
import { layoutOf, uniqueSolution } from "./rate.ts";
import type { Step } from "./techniques.ts";

export type Hint = HintOf<Step>;

/** A game in progress. Cells are in reading order. */
export interface Position {
  puzzle: Variant;
  /** The player's digits, as a string or a number for each cell. It may repeat the givens or not. */
  digits?: string | readonly number[];
  /** Each cell's noted digits. A cell without notes has all the candidates that its peers allow. */
  notes?: readonly (readonly number[] | null | undefined)[];
}

/** A position with the givens among its digits. */
export interface PlainPosition extends Position {
  digits: string;
  notes: number[][];
}

/** Hints come one after another for the same puzzle, whose search may take a while. */
let latest: { key: string; layout: Layout; solution?: string } | undefined;

export function readPosition(input: Position | Variant) {
  const isPosition = typeof input === "object" && input !== null && !("givens" in input);
  const { puzzle: given, digits, notes = [] }: Position = isPosition ? input : { puzzle: input };
  const puzzle = validate(given);
  // A step names a cage by its place in the list, so the same cages in another order are not the same.
  const key = `${textOf(puzzle)} ${puzzle.cages?.map(({ cells }) => cells[0])}`;
  if (latest?.key !== key) latest = { key, layout: layoutOf(puzzle) };

  const givens = Uint8Array.from(digitsOf(puzzle.givens));
  const isLine = typeof digits === "string" && /^[.0-9a-g]*$/i.test(digits);
  if (digits !== undefined && !isLine && !Array.isArray(digits)) {
    throw new InvalidPuzzleError("A position's digits are a list, or a string like the givens");
  }
  const entered = listedDigits(
    typeof digits === "string" ? digitsOf(digits) : (digits ?? [...givens]),
    puzzle.size,
  );
  const values = entered.map((digit, cell) => givens[cell] || digit);
  return { puzzle, known: latest, givens, values, notes: notesOf(notes, puzzle.size) };
}

/**
 * The easiest next step from a game in progress, or the mistakes that must be undone first.
 * Throws `NoUniqueSolutionError`.
 */
export function hint(position: Position | Variant, options?: SearchOptions): Hint {
  const read = readPosition(position);
  const { puzzle, known } = read;
  known.solution ??= uniqueSolution(puzzle, options);
  const mistakes = mistakesIn(read, Uint8Array.from(digitsOf(known.solution)));
  if (mistakes) return mistakes;

  const grid = gridOf(read, known.layout);
  const [finding] = nextFindings(grid);
  if (finding) return { kind: "step", ...stepOn(known.layout, finding) };
  return { kind: grid.blanks === 0 ? "solved" : "beyond" };
}

/** Each cell's candidates: what its peers allow, narrowed by its notes. None for a filled cell. */
export function candidatesOf(position: Position | Variant): number[][] {
  const read = readPosition(position);
  return Array.from(gridOf(read, read.known.layout).digits, membersOf);
}

/** The position after a step. */
export function applyStep(position: Position | Variant, step: Changes): PlainPosition {
  const read = readPosition(position);
  makeStep(read, step, read.known.layout);
  return {
    puzzle: read.puzzle,
    digits: lineOf([...read.values]),
    notes: read.notes.map(membersOf),
  };
}
