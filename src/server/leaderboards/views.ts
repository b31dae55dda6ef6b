// A view is one ranking. Most boards have one, named as the board is. A daily board has one for
// each day, and the Pacman board one for each order and each lowest trust that counts. Their names
// are the board's, a slash, and what sets them apart.
import type { BoardName } from "../../contract/boards.ts";
import type { Trust } from "../../contract/constants.ts";
import type { Topic } from "../../contract/topics.ts";
import { lockOn } from "../db/locks.ts";
import type { Settings } from "../settings.ts";

/** Each day's results are stored under a name of their own, so nothing is emptied at midnight. */
export const dailyBoard = (board: BoardName, day: string) => `${board}/${day}`;

export const pacmanView = (sort: "team" | "score", lowest: Trust) => `pacman/${sort}/${lowest}`;

/** The board that a view, or a day's results, belong to. */
export const boardOf = (view: string) => view.split("/")[0] as BoardName;

/** Covers who is ahead of whom, in all the board's views. */
export const boardLock = (board: BoardName) => lockOn("board", board);

export const boardTopic = (view: string): Topic => `board:${boardOf(view)}`;

export function lowestTrust(
  switches: { verified?: boolean; reported?: boolean },
  { reportedScores }: Settings,
): Trust {
  if (switches.verified) return "verified";
  return switches.reported && reportedScores ? "reported" : "checked";
}
