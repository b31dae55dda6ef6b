// Takes in a device's copy of a game, which may hold only the entries that the server lacks.
import { addsTo, type Game, isDeleted, isEnding, joinLogs } from "ninedots-sudoku/game";
import { lastActIn, lastOf, mergeGames } from "ninedots-sudoku/game";
import type { Reply } from "../../contract/routes.ts";
import type { Tx } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { recordAidsOf } from "./aids.ts";
import { deleteGame, findGame, findLatest, placeOf, storeGame, storeLatest } from "./games.ts";
import { placeFor, type Places } from "./places.ts";

interface Sent {
  playerId: number;
  at: number;
  copy: Game;
  baseRevision: number;
}

const lastAt = ({ log }: Game) => lastActIn(log)?.at ?? 0;

/** The game with its new entries, if a copy only plays on from where `latest` stands. */
function playedOn(latest: Game, copy: Game) {
  const upsets = copy.log.some((one) => isEnding(one) || ["cut", "delete"].includes(one.move.type));
  if (upsets || latest.status !== "playing") return undefined;
  const merged = mergeGames(latest, copy);
  const { length } = latest.log;
  if (merged.log[length - 1]?.id !== lastOf(latest.log)?.id) return undefined;
  const entries = merged.log.slice(length);
  // The device has the whole log, so it knows the time.
  const ms = Math.max(copy.ms, entries.length > 0 ? (lastActIn(entries)?.ms ?? 0) : latest.ms);
  const isNews = entries.length > 0 || ms > latest.ms || merged.aids.length > latest.aids.length;
  return { game: { ...merged, ms }, entries, isNews };
}

export async function mergeCopy(
  tx: Tx,
  places: Places,
  { playerId, at, copy, baseRevision }: Sent,
): Promise<Reply<"PATCH /api/sudoku/logs/:id">> {
  const latest = await findLatest(tx, playerId, copy.id);
  if (latest?.game && latest.game.version > copy.version) {
    throw new ApiError(
      "update-required",
      "This game was saved in a later version. Update the app.",
    );
  }
  if (latest?.game && latest.game.puzzle !== copy.puzzle) {
    throw new ApiError("id-taken", "A game of another puzzle has this id.");
  }
  await recordAidsOf(tx, playerId, copy);
  const place = placeFor(places, latest?.game ?? copy);
  const isCurrent = latest?.revision === baseRevision;

  const next = isCurrent && latest.game && playedOn(latest.game, copy);
  if (next) {
    if (!next.isNews) return placeOf(latest);
    const { game, entries } = next;
    const saved = await storeLatest(tx, playerId, latest, game, latest.earlierBytes);
    const added = { entries, toRevision: baseRevision };
    await place.saved?.(tx, { playerId, at, revision: saved.revision, game, added });
    return placeOf(saved);
  }

  const stored = latest?.earlierBytes ? await findGame(tx, playerId, { id: copy.id }) : latest;
  const own = stored?.game;
  const known = own && isCurrent ? { ...copy, log: joinLogs(own.log, copy.log) } : copy;
  const game = mergeGames(own ?? known, known);
  const staysDeleted = stored && !own && lastAt(game) <= (stored.deleted_at ?? 0);
  if (staysDeleted) return { ...placeOf(stored), game: null };
  if (isDeleted(game)) {
    await place.deleted?.(tx, playerId, game, at);
    return { ...placeOf(await deleteGame(tx, playerId, stored ?? game, lastAt(game))), game: null };
  }
  const unchanged = stored && own && !addsTo(known, own);
  const current = unchanged ? stored : await storeGame(tx, playerId, stored, game);
  if (!unchanged) await place.saved?.(tx, { playerId, at, revision: current.revision, game });
  return { ...placeOf(current), ...(!(own && isCurrent) && { game }) };
}
