// What is particular to each rule in hints. A rule needs no row: its pairs and its `brokenAt` are
// enough for every general step.
import { lowest } from "../../geometry/bits.ts";
import type { Shape } from "../../geometry/shape.ts";
import type { ClueTechnique } from "../../logic/clue-techniques.ts";
import type { Clues } from "../../rules/clues.ts";
import type { ClueName, WholeClue } from "../../rules/clues/kind.ts";
import { stretchesOf } from "../../rules/clues/region-sum.ts";
import { onRenban } from "../../rules/clues/renban.ts";
import type { Argument } from "./argument.ts";
import { holding, oneOf } from "./listed.ts";
import { isSingle } from "./options.ts";
import { alternating, betweenEnds, inARun, rising } from "./order.ts";
import { sandwiched, type Side } from "./sums.ts";

type Of<Result> = (clue: WholeClue, shape: Shape, clues: Clues) => Result;

interface Reasoning {
  /** What its own argument is called as a step. */
  technique?: ClueTechnique;
  argument?: Of<Argument | undefined>;
  /** The sums that it makes equal, for the rule of 45. With a technique, they are its argument too. */
  sides?: Of<Side[]>;
  /** Its argument says all that its pairs do, so they make no steps. */
  coversPairs?: true;
  /** Its argument takes more than a look at the digits that stand on it. */
  needsNotes?: true;
}

const making = (cells: readonly number[], total: number): Side[] => [
  { cells },
  { cells: [], plus: total },
];

export const REASONING: Partial<Record<ClueName, Reasoning>> = {
  thermo: {
    technique: "thermo-room",
    argument: ({ cells }, { size }) => rising(cells, size),
    coversPairs: true,
  },
  greater: {
    technique: "greater-sign",
    argument: ({ cells }, { size }) => rising([cells[1]!, cells[0]!], size),
    coversPairs: true,
  },
  whisper: {
    technique: "whisper-sides",
    argument: ({ cells, value }, { size }) => alternating(cells, value, size),
    needsNotes: true,
  },
  renban: {
    technique: "renban-run",
    argument: ({ cells }, { size }) => inARun(onRenban(cells), size),
  },
  between: { technique: "between-ends", argument: ({ cells }) => betweenEnds(cells) },
  arrow: {
    technique: "arrow-sum",
    sides: ({ cells }) => [{ cells: cells.slice(0, 1) }, { cells: cells.slice(1) }],
  },
  "little-killer": { technique: "diagonal-sum", sides: ({ cells, value }) => making(cells, value) },
  "region-sum": {
    technique: "region-total",
    sides: ({ cells }, _, clues) => stretchesOf(cells, clues).map((own) => ({ cells: own })),
  },
  sandwich: {
    technique: "sandwich-crusts",
    argument: ({ cells, value }, { size }) => sandwiched(cells, value, size),
    needsNotes: true,
  },
  quadruple: {
    technique: "quadruple-digits",
    argument: ({ cells, digits }) => holding(cells, digits),
  },
  "one-of": { technique: "marked-digits", argument: ({ cells, digits }) => oneOf(cells, digits) },
  x: { sides: ({ cells }) => making(cells, 10) },
  v: { sides: ({ cells }) => making(cells, 5) },
};

/** For a rule with no argument of its own: the digits that are known must not break it. */
export function unbroken(clue: WholeClue, { cellCount }: Shape, clues: Clues): Argument {
  const digits = Array<number>(cellCount).fill(0);
  return (options, listener) => {
    for (const cell of clue.cells)
      digits[cell] = isSingle(options[cell]!) ? lowest(options[cell]!) : 0;
    if (clues.breaking(clue, digits).length > 0) listener.keep(clue.cells[0]!, 0);
  };
}
