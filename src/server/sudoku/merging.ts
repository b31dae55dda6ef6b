import { addsTo, type Game, isDeleted, lastOf } from "ninedots-sudoku/game";
import { mergeGames } from "ninedots-sudoku/game";
import type { Reply } from "../../contract/routes.ts";
import type { Tx } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { recordAidsOf } from "./aids.ts";
import { deleteGame, findGame, placeOf, storeGame } from "./games.ts";

const lastAt = ({ log }: Game) => lastOf(log)?.at ?? 0;

/** Merges a device's copy of a game, which may hold only the entries that the server lacks. */
export async function mergeCopy(
  tx: Tx,
  playerId: number,
  copy: Game,
  baseRevision: number,
  onSaved: (game: Game) => Promise<void>,
): Promise<Reply<"PATCH /api/sudoku/logs/:id">> {
  const stored = await findGame(tx, playerId, { id: copy.id });
  const own = stored?.game;
  if (own && own.version > copy.version) {
    throw new ApiError(
      "update-required",
      "This game was saved in a later version. Update the app.",
    );
  }
  if (own && own.puzzle !== copy.puzzle) {
    throw new ApiError("id-taken", "A game of another puzzle has this id.");
  }
  await recordAidsOf(tx, playerId, copy);

  const game = mergeGames(own ?? copy, copy);
  const staysDeleted = stored && !own && lastAt(game) <= (stored.deleted_at ?? 0);
  if (staysDeleted) return { ...placeOf(stored), game: null };
  if (isDeleted(game)) {
    return { ...placeOf(await deleteGame(tx, playerId, stored ?? game, lastAt(game))), game: null };
  }
  const unchanged = stored && own && !addsTo(copy, own);
  const current = unchanged ? stored : await storeGame(tx, playerId, stored, game);
  if (!unchanged) await onSaved(game);
  const nothingNew = own && stored?.revision === baseRevision;
  return { ...placeOf(current), ...(!nothingNew && { game }) };
}
