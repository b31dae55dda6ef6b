// Bringing one player's saved games to another: by handover code, or when a guest signs in.
import { sql } from "kysely";
import { addsTo, mergeGames, upgradeGame } from "ninedots-sudoku/game";
import type { Tx } from "../db/database.ts";
import { nextId } from "../db/values.ts";
import { ApiError } from "../errors.ts";
import type { Exchange } from "../http/router.ts";
import { limitGuesses, networkOf } from "../players/attempts.ts";
import { spendHandoverCode } from "../players/players.ts";
import type { Services } from "../services.ts";
import { copyAids } from "./aids.ts";
import {
  findGame,
  latestRevision,
  liveGamesOf,
  requireRoom,
  storeGame,
  v1MovesOf,
} from "./games.ts";

async function reconcile(tx: Tx, from: number, to: number, id: string): Promise<void> {
  const theirs = (await findGame(tx, from, { id }))!;
  const stored = (await findGame(tx, to, { id }))!;
  const [offered, own] = [upgradeGame(theirs.game!), stored.game && upgradeGame(stored.game)];
  if (own && (own.puzzle !== offered.puzzle || !addsTo(offered, own))) return;
  // Version 1 clients are served the longer of the lists of moves that they may know.
  const [v1Moves] = [stored, theirs].map(v1MovesOf).sort((a, b) => b.length - a.length);
  await storeGame(tx, to, stored, mergeGames(own ?? offered, offered), v1Moves);
}

/** Reconciles the games that both have, and selects the rest, which need no look inside. */
async function reconcileShared(tx: Tx, from: number, to: number, offered = liveGamesOf(tx, from)) {
  const known = tx.selectFrom("sudoku_games").select("id").where("player_id", "=", to);
  const shared = await offered.select("id").where("id", "in", known).execute();
  for (const { id } of shared) await reconcile(tx, from, to, id);
  await copyAids(tx, from, to);
  return { shared: shared.length, rest: offered.where("id", "not in", known) };
}

/** The games keep their numbers, and get revisions above any that either player's devices know. */
export async function moveGames(tx: Tx, guestId: number, accountId: number): Promise<void> {
  const { rest } = await reconcileShared(tx, guestId, accountId);
  const latest = await latestRevision(tx, accountId);
  await tx
    .updateTable("sudoku_games")
    .set({ player_id: accountId, revision: sql`revision + ${latest}` })
    .where("number", "in", rest.select("number"))
    .execute();
}

async function copyGames(tx: Tx, from: number, to: number): Promise<number> {
  // A daily attempt is its player's alone.
  const offered = liveGamesOf(tx, from).where("day", "is", null);
  const { shared, rest } = await reconcileShared(tx, from, to, offered);
  const count = (await rest.select("number").execute()).length;
  await requireRoom(tx, to, count);
  const counting = (after: number) => sql`${sql.lit(after)} + row_number() over (order by number)`;
  const number = counting((await nextId(tx, "games", count)) - 1);
  const revision = counting(await latestRevision(tx, to));
  await tx
    .insertInto("sudoku_games")
    .columns(["number", "player_id", "revision", "id", "puzzle", "bytes", "game", "v1_moves"])
    .expression(
      rest
        .select([number.as("copy"), sql.lit(to).as("owner"), revision.as("next")])
        .select(["id", "puzzle", "bytes", "game", "v1_moves"]),
    )
    .execute();
  return shared + count;
}

/** Returns how many games the code brought. */
export function handOver(services: Services, { request }: Exchange, to: number, code: string) {
  const counted = { codesByPlayer: to, codesByAddress: networkOf(request.ip) };
  return limitGuesses(services, counted, () =>
    services.db.write(async (tx) => {
      const from = await spendHandoverCode(tx, code);
      if (from === undefined) {
        throw new ApiError("handover-code-unknown", "No one has this code. A code works once.");
      }
      if (from === to) throw new ApiError("handover-code-own", "This code is your own.");
      return copyGames(tx, from, to);
    }),
  );
}
