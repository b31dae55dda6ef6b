import type { Tx } from "../db/database.ts";
import { boardsOf, deleteResult, refreshStanding } from "../leaderboards/results.ts";
import { refreshPacmanStandings } from "../teams/standings.ts";

/** After a change that touches every board, such as a new name. */
export async function refreshAllStandings(tx: Tx, playerId: number, boards: string[] = []) {
  for (const board of new Set([...boards, ...(await boardsOf(tx, playerId))])) {
    if (board !== "pacman") await refreshStanding(tx, playerId, board);
  }
  await refreshPacmanStandings(tx, playerId);
}

/** Takes a result off its board, where the player's next best takes its place. */
export async function removeResult(tx: Tx, resultId: number) {
  const result = await deleteResult(tx, resultId);
  if (result) await refreshAllStandings(tx, result.player_id, [result.board]);
  return result;
}
