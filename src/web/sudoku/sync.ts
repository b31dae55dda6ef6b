import { finishIfSolved, GAME_VERSION } from "ninedots-sudoku/game";
import { isDeleted } from "ninedots-sudoku/game";
import type { SyncedGame } from "../../contract/sudoku.ts";
import { api, ApiError, reachable } from "../offline/api.ts";
import { keyOf, ownerOf, player, type Player } from "../offline/identity.ts";
import { isPassing } from "../results/outbox.ts";
import type { GameRecord } from "../storage/records.ts";
import { readAll, readOne, write, type Transaction } from "../storage/storage.ts";
import { exclusively, syncWithin } from "../offline/sync.ts";
import { report } from "../shell/errors.ts";
import { thisDevice } from "./author.ts";
import { addAids, GAME_STORES } from "./games.ts";
import { afterVersion1, type Holder, needsSending, patchFor } from "./replica.ts";
import { withReply, withServerCopy } from "./replica.ts";
import { finishGame } from "./results.ts";

const GATHER_MS = 500;

const holderOf = (player: Player): Holder => ({ player: keyOf(player), owner: ownerOf(player) });

const reported = new Set<string>();

function reportOnce(error: ApiError): void {
  if (!reported.has(error.code)) report(error);
  reported.add(error.code);
}

/** Stores what a record has become, with all that follows from the moves that came in. */
async function adopt(transaction: Transaction, owner: string, id: string, record?: GameRecord) {
  const games = transaction.objectStore("games");
  if (!record) return games.delete([owner, id]);
  // The moves of two devices may solve the board between them.
  const game = isDeleted(record.game) ? record.game : finishIfSolved(record.game, thisDevice);
  const solvedHere = game !== record.game;
  await games.put({ ...record, game, dirty: record.dirty || solvedHere });
  await addAids(transaction, owner, game.puzzle, game.aids);
  if (solvedHere) await finishGame(transaction, owner, game);
  const results = transaction.objectStore("results");
  const result = game.status === "solved" && !game.daily && (await results.get([owner, id]));
  // Another device's playing time may arrive after the finish.
  if (result && result.ms! < game.ms) await results.put({ ...result, ms: game.ms });
  // A full sync sends the result, or fetches it from the device that earned it.
  if (game.status === "solved") syncWithin(GATHER_MS);
}

async function receive(transaction: Transaction, holder: Holder, change: SyncedGame) {
  if (change.game && change.game.version > GAME_VERSION) {
    return reportOnce(new ApiError("update-required"));
  }
  const { game } = change;
  let local = await transaction.objectStore("games").get([holder.owner, change.id]);
  if (local && game) {
    local = afterVersion1(local, holder, { ...change, game }, thisDevice);
  }
  await adopt(transaction, holder.owner, change.id, withServerCopy(local, holder, change));
}

/** The server has gone back to a backup, so every game is compared and sent afresh. */
function forgetServerCopies({ player, owner }: Holder): Promise<void> {
  return write(["games", "cursors"], async (transaction) => {
    const games = transaction.objectStore("games");
    for (const record of await games.index("owner").getAll(owner)) {
      await games.put({ ...record, synced: undefined });
    }
    await transaction.objectStore("cursors").delete(player);
  });
}

async function pull(player: Player): Promise<void> {
  const holder = holderOf(player);
  for (let more = true; more;) {
    const known = await readOne("cursors", holder.player);
    // After an update everything is read again, as the version before may have skipped games.
    const since = known?.version === GAME_VERSION ? known.cursor! : 0;
    const page = await api("GET /api/sudoku/logs", { query: { since }, asPlayer: player.id });
    const { cursor, epoch } = page;
    if (known?.epoch && known.epoch !== epoch) {
      await forgetServerCopies(holder);
      syncWithin(0);
      continue;
    }
    if (known?.version === GAME_VERSION && cursor === since) return;
    await write([...GAME_STORES, "cursors"], async (transaction) => {
      for (const change of page.changes) await receive(transaction, holder, change);
      await transaction
        .objectStore("cursors")
        .put({ id: holder.player, owner: holder.owner, cursor, epoch, version: GAME_VERSION });
    });
    more = page.more;
  }
}

/** A change of our own need not be fetched, unless another came before it. */
async function skipEcho(transaction: Transaction, { player }: Holder, revision: number) {
  const cursors = transaction.objectStore("cursors");
  const known = await cursors.get(player);
  if (known?.cursor === revision - 1) await cursors.put({ ...known, cursor: revision });
}

function send(player: Player, record: GameRecord, keepalive = false) {
  const body = patchFor(record, holderOf(player));
  const request = { params: { id: record.id }, body, asPlayer: player.id, keepalive };
  return api("PATCH /api/sudoku/logs/:id", request).then((reply) => ({ body, reply }));
}

async function push(player: Player, record: GameRecord | undefined): Promise<void> {
  const holder = holderOf(player);
  if (!record || !needsSending(record, holder)) return;
  const { id, owner } = record;
  try {
    const { body, reply } = await send(player, record);
    await write([...GAME_STORES, "cursors"], async (transaction) => {
      const latest = await transaction.objectStore("games").get([owner, id]);
      if (!latest) return;
      const next = withReply(latest, holder, body, reply);
      await adopt(transaction, owner, id, next);
      await skipEcho(transaction, holder, reply.revision);
      if (next?.dirty) syncGameSoon(id);
    });
  } catch (error) {
    if (!(error instanceof ApiError) || isPassing(error)) throw error;
    // A game that the server will not take stays here, and must not hold up the rest.
    reportOnce(error);
  }
}

/** After a failure the full sync takes over, since it knows how to wait and to sign in. */
let leftToFullSync = false;

/** Fetches what other devices changed, then sends what changed here. */
export async function syncGames(player: Player): Promise<void> {
  await pull(player);
  for (const record of await readAll("games", ownerOf(player))) await push(player, record);
  leftToFullSync = false;
}

let due: Set<string> | undefined;

async function syncDueGames(): Promise<void> {
  const [ids, me] = [due ?? [], player.value];
  due = undefined;
  if (!me || !reachable.value || leftToFullSync) return;
  try {
    await pull(me);
    for (const id of ids) await push(me, await readOne("games", [ownerOf(me), id]));
  } catch {
    leftToFullSync = true;
    syncWithin(GATHER_MS);
  }
}

/** A sync that is light enough to follow each move: the news, and this one game if it has changed. */
export function syncGameSoon(id?: string): void {
  if (!due) setTimeout(() => void exclusively(syncDueGames), GATHER_MS);
  due ??= new Set();
  if (id) due.add(id);
}

/** For a page that may be closing. No reply is awaited, so the record stays to be sent again. */
export function sendOnLeaving(record: GameRecord): void {
  const me = player.value;
  if (me && record.owner === ownerOf(me)) send(me, record, true).catch(() => undefined);
}
