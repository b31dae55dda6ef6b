import { candidateAt } from "./finding.ts";
import { markOf } from "./grid.ts";
import type { ReadPosition } from "../engine/position.ts";
import type { Candidate, Step } from "./step.ts";

export type Hint<AnyStep = Step> =
  | ({ kind: "step" } & AnyStep)
  /** The player's digits that are wrong. */
  | { kind: "wrong-digit"; mistakes: Candidate[] }
  /** The right digits that are missing from their cells' notes. */
  | { kind: "struck-candidate"; mistakes: Candidate[] }
  | { kind: "solved" }
  /** The techniques have run out. */
  | { kind: "beyond" };

/** What must be undone before a position can go on. */
export function mistakesIn(read: ReadPosition, solution: Uint8Array): Hint<never> | undefined {
  const at = (cell: number, digit: number) =>
    candidateAt(markOf(cell, digit), Math.sqrt(solution.length));
  const wrong: Candidate[] = [];
  const struck: Candidate[] = [];
  solution.forEach((digit, cell) => {
    const [value, noted] = [read.values[cell]!, read.notes[cell]!];
    if (value !== 0 && value !== digit) wrong.push(at(cell, value));
    if (value === 0 && noted !== 0 && (noted & (1 << digit)) === 0) struck.push(at(cell, digit));
  });
  if (wrong.length > 0) return { kind: "wrong-digit", mistakes: wrong };
  return struck.length > 0 ? { kind: "struck-candidate", mistakes: struck } : undefined;
}
