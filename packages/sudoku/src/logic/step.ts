import type { AreaKind, UnitKind } from "../geometry/rule.ts";
import type { ClueName } from "../rules/clues/kind.ts";
import type { AnyTechnique, Technique } from "./techniques.ts";

/** A digit in a cell. Rows and columns count from 0. */
export interface Candidate {
  row: number;
  col: number;
  digit: number;
}

/**
 * - `base`: where the pattern lies.
 * - `cover`: where it takes effect.
 * - `target`: where a digit is left with a single place as a result.
 */
export type UnitRole = "base" | "cover" | "target";

/**
 * - `pattern`: part of the pattern.
 * - `pivot`: the cell that a wing hinges on, or whose options a chain tries.
 * - `extra`: has the candidates that save a rectangle, loop or BUG from being deadly.
 * - `helper`: joins in from outside, as part of a set or by forbidding a combination.
 * - `witness`: a filled cell whose digit rules something out.
 */
export type CellRole = "pattern" | "pivot" | "extra" | "helper" | "witness";

/**
 * - `pattern`: part of the pattern.
 * - `extra`: of these, at least one is true.
 * - `blocked`: ruled out on the way to a placement, though not listed as an elimination.
 * - `on`, `off`: true or false under a chain's assumption. One candidate may be both.
 * - `colour-1` to `colour-4`: candidates of one colour belong together. 1 and 2 are a pair, as are 3 and 4.
 */
export type CandidateRole =
  "pattern" | "extra" | "blocked" | "on" | "off" | `colour-${1 | 2 | 3 | 4}`;

/** What only a step on a grid of any rules can name. */
type ClueOnly<Unit, Name = "clue"> = "cage" extends Unit ? Name : never;

/** Each end is one candidate or, in grouped patterns, several neighbours taken as one. */
export interface Link<Unit = UnitKind> {
  from: Candidate[];
  to: Candidate[];
  /** Strong: if `from` is false, `to` is true. Weak: `from` rules `to` out. */
  strong: boolean;
  /** In alternating chains, why it holds. The index of a set or a clue is its place among the step's `sets` or `clues`. */
  within?: { kind: "cell" | "sight" } | { kind: Unit | "set" | ClueOnly<Unit>; index: number };
}

/** One statement in a chain of reasoning: this candidate is true (`on`), or false. */
export interface Inference<Unit = UnitKind> extends Candidate {
  on: boolean;
  /** Where it follows (its cell, or one of its units), or by which technique. */
  reason:
    | "assumed"
    | "cell"
    | Unit
    | Technique
    | ClueOnly<Unit, "clue" | "clue-digit" | "clue-total" | "common-peer">;
  /** Where it follows from a clue, that clue's place among the step's `clues`. */
  clue?: number;
  /** Where it follows from the rule of 45: in these units, the cells, each taken so many times, make the sum. */
  total?: {
    units: { kind: Unit; index: number }[];
    terms: { row: number; col: number; times: number }[];
    sum: number;
  };
  /** Where the cell sees all of a digit's places in a unit, that unit. */
  unit?: { kind: Unit; index: number };
  /** Where it sees two cells that use up two digits, in a "what if", those cells. */
  pair?: { row: number; col: number }[];
  /** In a "what if", all the digits that the cell loses at once. */
  without?: number[];
  /** The indices of the earlier statements from which it follows. */
  because: number[];
}

/** Which form of its technique a step takes. */
export type StepVariant =
  | "plain"
  /** A single that depends on earlier eliminations, and not on filled cells alone. */
  | "after-eliminations"
  /** Strong links that close into a ring, or a wing that is tied to its pivot by both digits. */
  | "ring"
  | "type-1"
  | "type-2"
  | "type-3"
  | "type-3-hidden"
  | "type-4"
  | "type-5"
  | "type-6"
  /** Colouring: a candidate sees both colours, or a whole colour is false. */
  | "trap"
  | "wrap"
  /** An alternating chain's ends: two places for a digit, two digits, or one candidate twice. */
  | "same-digit"
  | "two-digits"
  | "one-end"
  /** Forcing chains that start from an assumption and refute it. */
  | "contradiction"
  /** Forcing chains that agree: from a candidate's being true or false, a cell's digits, or a digit's places. */
  | "either-way"
  | "every-digit"
  | "every-place"
  /** What a clue's own argument turns on: its length, a bound, its ends or the cells inside them, or a digit's one cell. */
  | "room"
  | "at-least"
  | "at-most"
  | "ends"
  | "inside"
  | "only-place"
  /** A clue clashes with one cell, and not with another clue. */
  | "with-cell"
  /** The first elimination would put one digit in two cells of a clue that see each other. */
  | "repeat"
  /** How a "what if" fails: a cell has no digit, a digit no place, or its last clue no way to be met. */
  | "no-digit"
  | "no-place"
  | "no-way";

/** The figures of a step that adds digits up. */
export interface Arithmetic {
  /** A cage's sum, what the step's units hold in all, or the figure that a clue's argument turns on. */
  total: number;
  /** What the `pattern` cells add up to, less the `helper` cells. */
  sum: number;
  /** For a cage, the sets of digits that its empty cells can still be. At most a dozen are listed. */
  combinations?: number[][];
  /** Where a cell may count more than once: how often each of the step's `cells` does. */
  times?: number[];
  /** Where `total` is the least or the most that the `helper` cells can make: the digits that make it. */
  addends?: number[];
  /** Of the first cell's eliminations the nearest to fitting, and then the best that the other `pattern` cells can add. */
  tried?: number[];
}

/** One deduction as plain data, with all that is needed to draw it or put it into words. */
export interface Step<Name = Technique, Unit = UnitKind> {
  technique: Name;
  variant: StepVariant;
  rating: number;
  placements: Candidate[];
  eliminations: Candidate[];
  /** The digits that the pattern is made of. */
  digits: number[];
  /** Boxes count from 0 in reading order. */
  units: { kind: Unit; index: number; role: UnitRole }[];
  /** Never empty. */
  cells: { row: number; col: number; role: CellRole }[];
  candidates: (Candidate & { role: CandidateRole })[];
  links: Link<Unit>[];
  /** For chain techniques: each line of reasoning, from its assumption to its conclusion. */
  chains: Inference<Unit>[][];
  /** Only where the step is made of sets of cells: each with all of its candidates. */
  sets?: { cells: { row: number; col: number }[]; digits: number[] }[];
  /** Only where there are cages or clues. */
  arithmetic?: Arithmetic;
  /** The clues that it rests on: each one's place among the puzzle's `clues` or `cages`, and its cells that matter. */
  clues?: { rule: ClueName | "cage"; index: number; cells: { row: number; col: number }[] }[];
  /** Where they are few, all the ways to fill the `pattern` cells. */
  ways?: number[][];
}

/** A step on a grid of any size and rules. */
export type AnyStep = Step<AnyTechnique, AreaKind>;

/** Hidden singles and sums that give a digit are found by looking at the digits alone; candidates would only be clutter. */
export const needsCandidates = ({ rating, variant, technique }: AnyStep): boolean =>
  (rating > 1.5 && !/^(single-leftover|clue-.*single)$/.test(technique)) ||
  variant === "after-eliminations";

/** What the drawing and the words call one of a step's `sets`. On a 16 × 16, A to G are digits. */
export const setName = (index: number, size = 9): string =>
  String.fromCharCode((size > 9 ? 80 : 65) + index);
