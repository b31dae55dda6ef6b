import type { Step } from "ninedots-sudoku";
import { candidatesAt, type Gesture, type Position } from "ninedots-sudoku/game";
import { t } from "../../shell/i18n.ts";
import { CELLS } from "../cells.ts";
import type { Reveal } from "./reveal.ts";

/** How much of a step is given away: where to look, which technique, or all of it. */
export type Stage = "where" | "technique" | "step";
export const stageAfter = (stage?: Stage): Stage =>
  !stage ? "where" : stage === "where" ? "technique" : "step";

export const cellOf = ({ row, col }: { row: number; col: number }): number => row * 9 + col;

export function moveOf({
  placements,
  eliminations,
}: Step | Reveal): Extract<Gesture, { type: "step" }> {
  const pairs = (list: Step["placements"]) =>
    list.map((mark): [number, number] => [cellOf(mark), mark.digit]);
  return { type: "step", place: pairs(placements), strike: pairs(eliminations) };
}

export function revealWords({ placements: [{ row, col, digit }] }: Reveal): string {
  return t("hints.revealed", { row: row + 1, column: col + 1, digit });
}

/** Hidden singles are found by looking at the digits alone; candidates would only be clutter. */
export const needsCandidates = ({ rating, variant }: Step): boolean =>
  rating > 1.5 || variant === "after-eliminations";

/** The board as the teacher sees it for this step, without the player's colours and corner notes. */
export function boardFor(position: Position, step: Step): Position {
  const none = CELLS.map(() => 0);
  const candidates = (cell: number) =>
    candidatesAt(position.digits, cell) & (position.centre[cell] || ~0);
  return {
    ...position,
    corner: none,
    colours: none,
    centre: needsCandidates(step) ? CELLS.map(candidates) : none,
  };
}
