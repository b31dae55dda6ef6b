// A player's one try at a challenge.
import { LIMITS } from "../../contract/constants.ts";
import type { Recording } from "../../contract/pacman.ts";
import type { Parsed } from "../../contract/routes.ts";
import type { Reader } from "../db/database.ts";
import { lockOn, playerLock } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import { checkRecording } from "../pacman/recording.ts";
import type { Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { solves } from "../sudoku/puzzles.ts";
import { announce } from "../topics/announce.ts";
import { requireChallenge } from "./viewing.ts";

export const challengeLock = (code: string) => lockOn("challenge-link", code);

const otherGame = () => new ApiError("invalid-request", "This challenge is of the other game.");

function enter(
  { db, now }: Services,
  code: string,
  player: Player,
  result: { score: number | null; hints: number },
): Promise<void> {
  return db.writeUnder([challengeLock(code), playerLock(player.id)], async (tx) => {
    await requireChallenge(tx, code, player);
    const entries = tx.selectFrom("challenge_entries").where("code", "=", code);
    const players = await entries.select("player_id").execute();
    if (players.some(({ player_id }) => player_id === player.id)) return;
    if (players.length >= LIMITS.challengePlayers) {
      throw new ApiError("challenge-full", `A challenge has ${LIMITS.challengePlayers} results.`);
    }
    await tx
      .insertInto("challenge_entries")
      .values({ code, player_id: player.id, ...result, at: now() })
      .execute();
    announce(tx, `challenge:${code}`);
  });
}

export async function enterSudoku(
  services: Services,
  typed: string,
  player: Player,
  { grid, ms, hints }: Parsed<"POST /api/challenges/:code/sudoku", "body">,
): Promise<void> {
  const { code, game } = await requireChallenge(services.db.read, typed, player);
  if (game.type !== "sudoku") throw otherGame();
  if (grid !== null && !solves(grid, game.puzzle)) {
    throw new ApiError("wrong-grid", "This grid does not solve the puzzle.");
  }
  await enter(services, code, player, { score: grid === null ? null : ms, hints });
}

export async function enterRun(
  services: Services,
  typed: string,
  player: Player,
  recording: Recording,
): Promise<void> {
  const { code, game } = await requireChallenge(services.db.read, typed, player);
  if (game.type !== "pacman") throw otherGame();
  checkRecording(recording);
  const run = { ...recording, setup: game.setup };
  const { score } = await services.workers.run("replay", run, player.id);
  await enter(services, code, player, { score, hints: 0 });
}

/** Latest first. */
export const entriesOf = (db: Reader, playerId: number) =>
  db
    .selectFrom("challenge_entries as entry")
    .innerJoin("challenges", "challenges.code", "entry.code")
    .select(["entry.code", "game", "at"])
    .where("entry.player_id", "=", playerId)
    .orderBy("at", "desc")
    .orderBy("entry.code");
