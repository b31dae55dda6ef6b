import type { Tx } from "../db/database.ts";
import { MORE } from "../db/steps.ts";
import { boardsOf, moveResults } from "../leaderboards/results.ts";
import { moveRuns } from "../pacman/runs.ts";
import { moveSudokuResults } from "../sudoku/results.ts";
import { moveGames } from "../sudoku/transfer.ts";
import { refreshStandings } from "./standings.ts";

/** One step of bringing all that a guest has into an account. The last one deletes the guest. */
export async function mergeGuest(
  tx: Tx,
  guestId: number,
  accountId: number,
): Promise<typeof MORE | undefined> {
  const boards = await boardsOf(tx, guestId);
  const unranked = await moveSudokuResults(tx, guestId, accountId);
  await moveGames(tx, guestId, accountId);
  await moveRuns(tx, guestId, accountId);
  await moveResults(tx, guestId, accountId);
  await tx.deleteFrom("players").where("id", "=", guestId).execute();
  await tx.insertInto("former_ids").values({ id: guestId, player_id: accountId }).execute();
  await refreshStandings(tx, accountId, [...boards, ...unranked]);
  return undefined;
}
