// A player's one try at a challenge.
import type { Game } from "ninedots-sudoku/game";
import type { ChallengeGame } from "../../contract/challenges.ts";
import { LIMITS } from "../../contract/constants.ts";
import type { Recording } from "../../contract/pacman.ts";
import { MAX_ID } from "../../contract/route.ts";
import type { Parsed } from "../../contract/routes.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lock, lockOn, playerLock } from "../db/locks.ts";
import type { Schema } from "../db/schema.ts";
import { ApiError } from "../errors.ts";
import { judgeRun, requireSolved } from "../judge.ts";
import type { Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { playedMs } from "../sudoku/games.ts";
import type { Place } from "../sudoku/places.ts";
import { announce } from "../topics/announce.ts";
import { requireChallenge } from "./viewing.ts";

export const challengeLock = (code: string) => lockOn("challenge-link", code);

const GIVEN_UP = { score: null, hints: 0, begun_on: null };

const otherGame = () => new ApiError("invalid-request", "This challenge is of the other game.");

type Try = Pick<Schema["challenge_entries"], "score" | "hints" | "begun_on">;

/** Stores a try, unless the player has had theirs. Says what they had before, or "full". */
async function storeTry(tx: Tx, code: string, player_id: number, at: number, made: Try) {
  await lock(tx, challengeLock(code));
  const entries = tx.selectFrom("challenge_entries").where("code", "=", code);
  const all = await entries.select(["player_id", "begun_on"]).execute();
  const before = all.find((entry) => entry.player_id === player_id);
  if (!before && all.length >= LIMITS.challengePlayers) return "full";
  if (before && (!before.begun_on || made.begun_on)) return before;
  await tx
    .insertInto("challenge_entries")
    .values({ code, player_id, at, ...made })
    .onConflict((on) => on.columns(["code", "player_id"]).doUpdateSet({ at, ...made }))
    .execute();
  announce(tx, `challenge:${code}`);
  return before;
}

function enter({ db, now }: Services, code: string, player: Player, made: Partial<Try>) {
  return db.writeUnder([challengeLock(code), playerLock(player.id)], async (tx) => {
    await requireChallenge(tx, code, player);
    const before = await storeTry(tx, code, player.id, now(), { ...GIVEN_UP, ...made });
    if (before !== "full") return before;
    throw new ApiError("challenge-full", `A challenge has ${LIMITS.challengePlayers} results.`);
  });
}

/** The code of the challenge that a saved game is the try at. */
async function codeOf(tx: Tx, { id, origin }: Game) {
  if (origin?.type !== "challenge") return undefined;
  await lock(tx, challengeLock(origin.code));
  const challenges = tx.selectFrom("challenges").select("game").where("code", "=", origin.code);
  const game = JSON.parse((await challenges.executeTakeFirst())?.game ?? "{}") as ChallengeGame;
  return game.type === "sudoku" && game.gameId === id ? origin.code : undefined;
}

export const challengePlace: Place = {
  /** Time that another device played before the finish may arrive after the result. */
  async saved(tx, { playerId, game }) {
    const code = game.status === "solved" && (await codeOf(tx, game));
    if (!code) return;
    const score = Math.min(game.ms, MAX_ID);
    const own = tx.updateTable("challenge_entries").set({ score }).where("score", "<", score);
    await own.where((eb) => eb.and({ code, player_id: playerId })).execute();
    announce(tx, `challenge:${code}`);
  },
  /** Or the puzzle could be studied, deleted and begun again. A solved one's result is on its way. */
  async deleted(tx, playerId, game, at) {
    const code = game.status !== "solved" && (await codeOf(tx, game));
    if (code) await storeTry(tx, code, playerId, at, GIVEN_UP);
  },
};

/** A run stays on the device that began it, so no other may begin one. */
export async function beginRun(services: Services, typed: string, player: Player, device: string) {
  const { code, game } = await requireChallenge(services.db.read, typed, player);
  if (game.type !== "pacman") throw otherGame();
  const before = await enter(services, code, player, { begun_on: device });
  if (before && before.begun_on !== device) {
    throw new ApiError("challenge-tried", "You have begun or had your one try at this challenge.");
  }
}

export async function enterSudoku(
  services: Services,
  typed: string,
  player: Player,
  { grid, ms, hints }: Parsed<"POST /api/challenges/:code/sudoku", "body">,
): Promise<void> {
  const { code, game } = await requireChallenge(services.db.read, typed, player);
  if (game.type !== "sudoku") throw otherGame();
  if (grid !== null) requireSolved(grid, game.puzzle);
  const played = Math.min(await playedMs(services.db.read, player.id, game.gameId), MAX_ID);
  await enter(services, code, player, {
    score: grid === null ? null : Math.max(ms, played),
    hints,
  });
}

export async function enterRun(
  services: Services,
  typed: string,
  player: Player,
  recording: Recording,
): Promise<void> {
  const { code, game } = await requireChallenge(services.db.read, typed, player);
  if (game.type !== "pacman") throw otherGame();
  const { score } = await judgeRun(services, player.id, game.setup, recording);
  await enter(services, code, player, { score });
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
