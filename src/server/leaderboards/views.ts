import type { Trust } from "../../contract/constants.ts";
import type { Settings } from "../settings.ts";

export type DailyBoard = "sudoku-daily" | "pacman-daily";

/** Each day's challenge has a board of its own, so nothing has to be emptied at midnight. */
export const dailyBoard = (board: DailyBoard, day: string) => `${board}/${day}`;

export const isTimed = (board: string) => board.startsWith("sudoku");

/**
 * A view is one ranking. Most boards have one, named as the board is. The Pacman board has one for
 * each order and each lowest trust that counts.
 */
export const pacmanView = (sort: "team" | "score", lowest: Trust) => `pacman/${sort}/${lowest}`;

export function lowestTrust(
  switches: { verified?: boolean; reported?: boolean },
  { reportedScores }: Settings,
): Trust {
  if (switches.verified) return "verified";
  return switches.reported && reportedScores ? "reported" : "checked";
}
