// Copying a player's saved games to whoever has their handover code.
import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Database, Reader, Tx } from "../db/database.ts";
import { nextId } from "../db/ids.ts";
import { lockPlayers } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import type { Exchange } from "../http/router.ts";
import { limitGuesses, networkOf } from "../limits/rates.ts";
import { ownerOfHandoverCode, type Player, spendHandoverCode } from "../players/players.ts";
import type { Services } from "../services.ts";
import { recordAids, someAidedPuzzles } from "./aids.ts";
import { gamesOf, latestRevision, requireRoom } from "./games.ts";
import { requireSpace } from "./quota.ts";
import { type Listed, LISTED, reconcileShared, someGames } from "./transfer.ts";

/** They were listed before their owner was locked, who may have deleted some since. */
async function stillOffered(tx: Tx, from: number, listed: Listed): Promise<Listed> {
  if (listed.length === 0) return [];
  const rows = await tx
    .selectFrom("sudoku_games")
    .select(LISTED)
    .where(
      "number",
      "in",
      listed.map(({ number }) => number),
    )
    .execute();
  return rows.filter(({ player_id, puzzle }) => player_id === from && puzzle !== null);
}

async function copyGames(tx: Tx, from: number, to: number, listed: Listed): Promise<void> {
  await lockPlayers(tx, from);
  const rest = await reconcileShared(tx, from, to, await stillOffered(tx, from, listed));
  if (rest.length === 0) return;
  await requireRoom(tx, to, rest.length);
  const counting = (after: number) => sql`${sql.lit(after)} + row_number() over (order by number)`;
  const number = counting((await nextId(tx, "games", rest.length)) - 1);
  const revision = counting(await latestRevision(tx, to));
  await tx
    .insertInto("sudoku_games")
    .columns(["number", "player_id", "revision", "id", "puzzle", "bytes", "game"])
    .expression(
      tx
        .selectFrom("sudoku_games")
        .select([number.as("copy"), sql.lit(to).as("owner"), revision.as("next")])
        .select(["id", "puzzle", "bytes", "game"])
        .where("number", "in", rest),
    )
    .execute();
  await sql`insert into sudoku_log_parts (game, part, entries)
    select own.number, part, entries from sudoku_log_parts as parts
    join sudoku_games as theirs on theirs.number = parts.game
    join sudoku_games as own on own.id = theirs.id and own.player_id = ${to}
    where parts.game in (${sql.join(rest)})`.execute(tx);
  await requireSpace(tx, to, true);
}

/** What a code brings. A daily attempt is its player's alone. */
async function* offeredGames(db: Reader, from: number): AsyncGenerator<Listed> {
  for (let after = 0, more = true; more;) {
    const page = await someGames(db, from, after);
    yield page.some.filter(({ puzzle, day }) => puzzle !== null && day === null);
    [after, more] = [page.some.at(-1)?.revision ?? 0, page.more];
    await nextTurn();
  }
}

async function requireRoomForAll(db: Reader, from: number, to: number): Promise<void> {
  let missing = 0;
  for await (const offered of offeredGames(db, from)) {
    if (offered.length === 0) continue;
    const ids = offered.map(({ id }) => id);
    const had = await gamesOf(db, to).select("puzzle").where("id", "in", ids).execute();
    missing += ids.length - had.filter(({ puzzle }) => puzzle !== null).length;
  }
  if (missing > 0) await requireRoom(db, to, missing);
}

/** The aids come first, so that no game arrives without them. Returns how many games came. */
async function copyAll(db: Database, from: number, to: number): Promise<number> {
  let puzzles = await someAidedPuzzles(db.read, from);
  for (; puzzles.length > 0; puzzles = await someAidedPuzzles(db.read, from, puzzles.at(-1))) {
    await db.writeFor(to, (tx) => recordAids(tx, to, puzzles));
    await nextTurn();
  }
  // A game that is played meanwhile comes by twice.
  const copied = new Set<string>();
  for await (const offered of offeredGames(db.read, from)) {
    await db.writeFor(to, (tx) => copyGames(tx, from, to, offered));
    for (const { id } of offered) copied.add(id);
  }
  return copied.size;
}

/**
 * Returns how many games the code brought. It is spent last, so that after a refusal or a stop
 * halfway it still brings the rest: its owner's device may be gone, and the new code with it.
 */
export async function handOver(
  services: Services,
  { request, player }: Exchange & { player: Player },
  to: number,
  code: string,
) {
  const { db } = services;
  const counted = { codesByPlayer: to, codesByAddress: networkOf(request.ip) };
  const from = await limitGuesses(services, counted, async () => {
    const owner = await ownerOfHandoverCode(db.read, code);
    if (owner === undefined) {
      throw new ApiError("handover-code-unknown", "No one has this code. A code works once.");
    }
    if (owner === to) throw new ApiError("handover-code-own", "This code is your own.");
    return owner;
  });
  await requireRoomForAll(db.read, from, to);
  const size = gamesOf(db.read, from).select(({ fn }) =>
    fn.sum<number | null>("bytes").as("bytes"),
  );
  await services.spend(request, player, Number((await size.executeTakeFirstOrThrow()).bytes));
  const copied = await copyAll(db, from, to);
  await db.writeFor(from, (tx) => spendHandoverCode(tx, code));
  return copied;
}
