import type { SyncedGame } from "../../contract/sudoku.ts";
import { api, ApiError } from "../offline/api.ts";
import { keyOf, ownerOf, type Player } from "../offline/identity.ts";
import { isPassing } from "../offline/outbox.ts";
import type { GameRecord } from "../offline/records.ts";
import { readAll, readOne, write, type Transaction } from "../offline/storage.ts";
import { syncWithin } from "../offline/sync.ts";
import { report } from "../shell/errors.ts";
import { t } from "../shell/i18n.ts";
import { toast } from "../shell/toasts.ts";
import { uuid } from "../shell/uuid.ts";
import { digitsOf, lineOf } from "./cells.ts";
import { addAids, GAME_STORES } from "./games.ts";
import { addsTo, mergeGames } from "./merge.ts";
import { finishGame } from "./results.ts";

const isSyncedWith = (record: GameRecord, player: Player) =>
  record.synced?.player === keyOf(player);
const needsSending = (record: GameRecord, player: Player) =>
  record.dirty || !isSyncedWith(record, player);

/** Moves a record, and its result, to a new id. */
async function fork(transaction: Transaction, record: GameRecord, forkOf?: string): Promise<void> {
  const id = uuid();
  const game = { ...record.game, id };
  await transaction
    .objectStore("games")
    .put({ ...record, id, game, dirty: true, synced: undefined, forkOf });
  for (const name of ["results", "outbox"] as const) {
    const store = transaction.objectStore(name);
    const entry = await store.get(record.id);
    if (!entry) continue;
    await store.delete(record.id);
    await store.put({ ...entry, id });
  }
}

/** Takes in the server's copy of a game. Where the two went different ways, both are kept. */
async function receive(
  transaction: Transaction,
  player: Player,
  remote: SyncedGame,
): Promise<void> {
  const games = transaction.objectStore("games");
  const owner = ownerOf(player);
  const synced = { player: keyOf(player), revision: remote.revision, number: remote.number };
  let local = await games.get(remote.id);
  if (local && local.owner !== owner) {
    // A handover between two players of this browser: the other one keeps a copy of their own.
    await fork(transaction, local);
    local = undefined;
  }
  const seen = local && isSyncedWith(local, player) ? local.synced!.revision : 0;
  if (seen === remote.revision) return;
  const changedHere = local && (needsSending(local, player) || seen > remote.revision);

  if (!remote.game) {
    if (local && changedHere && !local.deleted) await games.put({ ...local, synced, dirty: true });
    else await games.delete(remote.id);
    return;
  }
  const theirs = { ...remote.game, puzzle: lineOf(digitsOf(remote.game.puzzle)) };
  const merged = local && changedHere ? mergeGames(local.game, theirs) : theirs;
  if (local && !merged && !local.deleted) {
    await fork(transaction, local, remote.id);
    toast(t("sudoku.forked"));
  }
  const game = merged ?? theirs;
  // Deleting here does not outweigh moves made elsewhere since.
  const deleted = Boolean(
    local?.deleted && merged && theirs.moves.length <= local.game.moves.length,
  );
  const dirty = deleted || addsTo(game, theirs);
  await games.put({ id: remote.id, owner, game, synced, dirty, deleted, forkOf: local?.forkOf });
  await addAids(transaction, owner, game.puzzle, game.aids);
  if (game.status !== "playing") await finishGame(transaction, owner, game, "keep");
}

/** The server has gone back to a backup, so every game is compared and sent afresh. */
function forgetServerCopies(player: Player): Promise<void> {
  return write(["games", "cursors"], async (transaction) => {
    const games = transaction.objectStore("games");
    for (const record of await games.index("owner").getAll(ownerOf(player))) {
      await games.put({ ...record, synced: undefined });
    }
    await transaction.objectStore("cursors").delete(keyOf(player));
  });
}

async function pull(player: Player): Promise<void> {
  const id = keyOf(player);
  for (let more = true; more;) {
    const { cursor: since = 0, epoch } = (await readOne("cursors", id)) ?? {};
    const page = await api("GET /api/sudoku/games", { query: { since }, asPlayer: player.id });
    if (epoch && epoch !== page.epoch) {
      await forgetServerCopies(player);
      continue;
    }
    if (epoch && page.cursor === since) return;
    await write([...GAME_STORES, "cursors"], async (transaction) => {
      for (const remote of page.changes) await receive(transaction, player, remote);
      await transaction
        .objectStore("cursors")
        .put({ id, owner: ownerOf(player), cursor: page.cursor, epoch: page.epoch });
    });
    more = page.more;
  }
}

/** The server parts games too, when it merges a guest. Our own copy of such a version adds nothing. */
async function dropNeedlessForks(player: Player): Promise<void> {
  const isNewFork = ({ forkOf, synced }: GameRecord) => forkOf && !synced;
  if (!(await readAll("games", ownerOf(player))).some(isNewFork)) return;
  await write(["games"], async (transaction) => {
    const games = transaction.objectStore("games");
    const records = await games.index("owner").getAll(ownerOf(player));
    for (const { id, game } of records.filter(isNewFork)) {
      const covers = ({ synced, deleted, game: other }: GameRecord) =>
        synced &&
        !deleted &&
        other.puzzle === game.puzzle &&
        mergeGames(game, other) &&
        !addsTo(game, other);
      if (records.some(covers)) await games.delete(id);
    }
  });
}

async function pushDeletion({ id }: GameRecord, player: Player): Promise<void> {
  await api("DELETE /api/sudoku/games/:id", { params: { id }, asPlayer: player.id });
  await write(["games"], async (transaction) => {
    const games = transaction.objectStore("games");
    if ((await games.get(id))?.deleted) await games.delete(id);
  });
}

async function pushGame(record: GameRecord, player: Player): Promise<void> {
  const { id, game } = record;
  const baseRevision = isSyncedWith(record, player) ? record.synced!.revision : 0;
  const request = { params: { id }, body: { baseRevision, game }, asPlayer: player.id };
  const { saved, current } = await api("PUT /api/sudoku/games/:id", request);
  await write(GAME_STORES, async (transaction) => {
    if (!saved) return receive(transaction, player, current);
    const games = transaction.objectStore("games");
    const latest = await games.get(id);
    if (!latest) return;
    const synced = { player: keyOf(player), revision: current.revision, number: current.number };
    const dirty = Boolean(latest.deleted) || latest.game.updatedAt !== game.updatedAt;
    await games.put({ ...latest, synced, dirty });
  });
  if (!saved) syncWithin(500);
}

const reported = new Set<string>();

/** Fetches what other devices changed, then sends what changed here. */
export async function syncGames(player: Player): Promise<void> {
  await pull(player);
  await dropNeedlessForks(player);
  for (const record of await readAll("games", ownerOf(player))) {
    if (!needsSending(record, player)) continue;
    try {
      await (record.deleted ? pushDeletion : pushGame)(record, player);
    } catch (error) {
      if (!(error instanceof ApiError) || isPassing(error)) throw error;
      // A game that the server will not take stays here, and must not hold up the rest.
      if (!reported.has(error.code)) report(error);
      reported.add(error.code);
    }
  }
}
