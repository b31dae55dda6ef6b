import type { Puzzle } from "../board/puzzle.ts";
import { toCandidate, toStep } from "./finding.ts";
import { markOf } from "./grid.ts";
import { nextFinding } from "./ladder.ts";
import { gridOf, readPosition, type Position } from "./position.ts";
import type { Candidate, Step } from "./step.ts";
import { uniqueSolution } from "./unique-solution.ts";

export type Hint =
  | ({ kind: "step" } & Step)
  /** The player's digits that are wrong. */
  | { kind: "wrong-digit"; mistakes: Candidate[] }
  /** The right digits that are missing from their cells' notes. */
  | { kind: "struck-candidate"; mistakes: Candidate[] }
  | { kind: "solved" }
  /** The techniques have run out. */
  | { kind: "beyond" };

/**
 * The easiest next step from a game in progress, or the mistakes that must be undone first.
 * Throws `NoUniqueSolutionError`.
 */
export function hint(position: Position | Puzzle): Hint {
  const read = readPosition(position);
  const solution = uniqueSolution(read.givens);
  const wrong: Candidate[] = [];
  const struck: Candidate[] = [];
  solution.forEach((digit, cell) => {
    const [value, noted] = [read.values[cell]!, read.notes[cell]!];
    if (value !== 0 && value !== digit) wrong.push(toCandidate(markOf(cell, value)));
    if (value === 0 && noted !== 0 && (noted & (1 << digit)) === 0) {
      struck.push(toCandidate(markOf(cell, digit)));
    }
  });
  if (wrong.length > 0) return { kind: "wrong-digit", mistakes: wrong };
  if (struck.length > 0) return { kind: "struck-candidate", mistakes: struck };

  const grid = gridOf(read);
  const finding = nextFinding(grid);
  if (finding) return { kind: "step", ...toStep(finding) };
  return { kind: grid.blanks === 0 ? "solved" : "beyond" };
}
