import { BOARD } from "../../contract/boards.ts";
import type { Tx } from "../db/database.ts";
import { lockPlayers } from "../db/locks.ts";
import { deleteResult, refreshStanding } from "../leaderboards/results.ts";
import { boardOf } from "../leaderboards/views.ts";
import { recountRewards } from "../pacman/runs.ts";
import { refreshPacmanStandings } from "../teams/standings.ts";

/** After a player's results on these boards have changed. */
export async function refreshStandings(tx: Tx, playerId: number, boards: string[]) {
  for (const board of new Set(boards)) {
    if (BOARD[boardOf(board)].trust) await refreshStanding(tx, playerId, board);
    else await refreshPacmanStandings(tx, playerId);
  }
}

/** Takes a result off its board, where the player's next best takes its place, and takes back what it earned. */
export async function removeResult(tx: Tx, resultId: number) {
  const result = await deleteResult(tx, resultId);
  if (!result) return undefined;
  await lockPlayers(tx, result.player_id);
  const earnedRewards = result.trust === "verified" && result.replay_id !== null;
  if (earnedRewards) await recountRewards(tx, result.player_id);
  await refreshStandings(tx, result.player_id, [
    result.board,
    ...(earnedRewards ? ["pacman"] : []),
  ]);
  return result;
}
