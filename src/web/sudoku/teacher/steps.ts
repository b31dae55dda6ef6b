import { candidatesAt, needsCandidates, type Gesture, type BoardState } from "ninedots-sudoku/game";
import type { Hint, Step } from "ninedots-sudoku/variants";

/** A digit that is given away where the techniques run out. */
export interface Reveal {
  kind: "reveal";
  placements: Step["placements"];
  eliminations: [];
}

/** How much of a step is given away: where to look, which technique, or all of it. */
export type Stage = "where" | "technique" | "step";

export const cellOf = ({ row, col }: { row: number; col: number }, size = 9): number =>
  row * size + col;

export function moveOf(
  { placements, eliminations }: Step | Reveal,
  size = 9,
): Extract<Gesture, { type: "step" }> {
  const pairs = (list: Step["placements"]) =>
    list.map((mark): [number, number] => [cellOf(mark, size), mark.digit]);
  return { type: "step", place: pairs(placements), strike: pairs(eliminations) };
}

/** The values of the text that tells of it. */
export function revealedAt({ placements }: Reveal, nameOf: (digit: number) => string) {
  const { row, col, digit } = placements[0]!;
  return { row: row + 1, column: col + 1, digit: nameOf(digit) };
}

/** What the next tap on a hint does. Each has a text below `hints.actions`. */
export function actionOf(hint: Hint | undefined, stage: Stage) {
  if (hint?.kind !== "step") return hint?.kind === "solved" ? undefined : hint?.kind;
  if (stage !== "step") return "why";
  return hint.placements.length > 0 ? "place" : "step";
}

/** The board as the teacher sees it for this step, without the player's colours, marks and corner notes. */
export function boardFor(position: BoardState, step: Step): BoardState {
  const none = position.digits.map(() => 0);
  const candidates = (cell: number) =>
    candidatesAt(position.digits, cell, position.shape) & (position.centre[cell] || ~0);
  return {
    ...position,
    corner: none,
    colours: none,
    markup: [],
    centre: needsCandidates(step) ? none.map((_, cell) => candidates(cell)) : none,
  };
}
