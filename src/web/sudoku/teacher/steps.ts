import {
  candidatesAt,
  needsCandidates,
  type Gesture,
  type BoardState,
  type Shape,
} from "ninedots-sudoku/game";
import type { Step } from "ninedots-sudoku/variants";
import { t } from "../../shell/i18n.ts";
import { nameOfDigit, showsPictures } from "../board/symbols.ts";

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

export function revealWords({ placements }: Reveal, shape: Shape): string {
  const { row, col, digit } = placements[0]!;
  return t("hints.revealed", {
    row: row + 1,
    column: col + 1,
    digit: nameOfDigit(digit, showsPictures(shape)),
  });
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
