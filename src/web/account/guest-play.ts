import { isDeleted } from "ninedots-sudoku/game";
import { api } from "../offline/api.ts";
import { isPrivate } from "../offline/arcade.ts";
import { GUEST, player } from "../offline/identity.ts";
import { mazeDrafts } from "../storage/local-records.ts";
import { changes, countOf, readAll } from "../storage/storage.ts";
import { t } from "../shell/i18n.ts";

const SHARED_TIMEOUT_MS = 4000;

/** Finished or not. */
async function countGames(): Promise<number> {
  const [games, runs, results] = await Promise.all([
    readAll("games", GUEST),
    readAll("runs", GUEST),
    readAll("results", GUEST),
  ]);
  const played = [...games.filter(({ game }) => !isDeleted(game)), ...runs, ...results];
  return new Set(played.map(({ id }) => id)).size;
}

/** A maze that has been shared is no longer a draft here, so only the server knows of it. */
async function countMazes(): Promise<number> {
  const drafts = mazeDrafts.drafts.filter(({ owner }) => owner === GUEST).length;
  if (!player.value?.guest || isPrivate.value) return drafts;
  const shared = await api("GET /api/mazes", { timeoutMs: SHARED_TIMEOUT_MS }).catch(() => null);
  return drafts + (shared?.mazes.length ?? 0);
}

/** What was done in this browser as a guest, a sentence for each kind. Empty if nothing was. */
export async function describeGuestWork(): Promise<string> {
  const [games, lessons, mazes] = await Promise.all([
    countGames(),
    countOf("lessons", GUEST),
    countMazes(),
  ]);
  return [
    games && t("account.guestGames.count", { count: games }),
    lessons && t("account.guestGames.lessons", { count: lessons }),
    mazes && t("account.guestGames.mazes", { count: mazes }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Changes when the guest works, in any tab. */
export const guestWrites = () => [changes.games, changes.runs, changes.results, changes.lessons];
