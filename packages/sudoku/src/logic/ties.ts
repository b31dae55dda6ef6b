// What a clue between two cells allows, in the form that techniques ask for it.
import type { ClueName } from "../rules/clues/kind.ts";

export interface Tie {
  from: number;
  to: number;
  /** The clue's place among the puzzle's. */
  clue: number;
  rule: ClueName;
  /** For each digit in `from`, the digits that `to` may then hold. */
  partners: Uint32Array;
}

/** For each cell, the ties that lead from it. Every tie has its reverse. */
export type Ties = readonly (readonly Tie[])[];

/** A tie's clue, as a step shows it. */
export const litTie = ({ rule, clue, from, to }: Tie) => ({ rule, index: clue, cells: [from, to] });

/** The digits that `to` may hold, if `from` holds one of these. */
export function partnersOf({ partners }: Tie, digits: number): number {
  let all = 0;
  for (let rest = digits; rest !== 0; rest &= rest - 1)
    all |= partners[31 - Math.clz32(rest & -rest)]!;
  return all;
}
