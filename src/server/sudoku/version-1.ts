// Clients of version 1 read and write whole games, and take any reply for that version.
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { asVersion1, CLASSIC_VERSION, type GameV1, withVersion1 } from "ninedots-sudoku/game";
import type { SyncedGameV1 } from "../../contract/sudoku.ts";
import type { Reader, Tx } from "../db/database.ts";
import { recordAidsOf } from "./aids.ts";
import { placeOf, type StoredGame, storedGamesOf, storeGame, v1MovesOf } from "./games.ts";
import { findForChange, isReadable } from "./merging.ts";
import { withDots } from "./puzzles.ts";

export function toVersion1(stored: StoredGame): SyncedGameV1 {
  const { game } = stored;
  if (!game || game.version === 1) return { ...placeOf(stored), game };
  return { ...placeOf(stored), game: asVersion1(game, v1MovesOf(stored)) };
}

/** Each classic game has `moves`, which programs that read a version 1 export look for. */
export async function* exportedGamesOf(db: Reader, playerId: number) {
  for await (const stored of storedGamesOf(db, playerId)) {
    if (!isReadable(stored, CLASSIC_VERSION)) yield { ...stored.game, moves: [] };
    else if (stored.game) yield { ...stored.game, moves: toVersion1(stored).game!.moves };
  }
}

export async function saveVersion1(
  tx: Tx,
  playerId: number,
  { game, baseRevision }: { game: GameV1; baseRevision: number },
  now: () => number,
) {
  const stored = await findForChange(tx, playerId, game.id, CLASSIC_VERSION);
  if (stored) {
    const current = toVersion1(stored);
    const saved = isDeepStrictEqual(current.game, game);
    if (saved || stored.revision !== baseRevision) return { saved, current };
  }
  await recordAidsOf(tx, playerId, game);

  // A game that has a log keeps it, so that moves still on their way from other devices fit in.
  const own = stored?.game;
  const hasLog = own && own.version !== 1 && own.puzzle === withDots(game.puzzle);
  const next = hasLog ? withVersion1(own, game, { name: "api", now, newId: randomUUID }) : game;
  const current = toVersion1(await storeGame(tx, playerId, stored, next, game.moves));
  return { saved: true, current };
}
