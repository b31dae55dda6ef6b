// The ways to begin a daily, or a past one.
import { api } from "../offline/api.ts";
import { syncNow } from "../offline/sync.ts";
import { confirm } from "../shell/confirm.ts";
import { t } from "../shell/i18n.ts";
import { newGame } from "../sudoku/new-game.ts";
import { addGame, openHandedOut } from "../sudoku/games.ts";
import type { Look } from "../sudoku/start.ts";

// Pacman loads on demand, so that the home page stays light.

/** Asks before the one attempt begins. */
export const confirmStart = (title: string, game: "sudoku" | "pacman") =>
  confirm({ title, text: t(`daily.rules.${game}`), action: t("daily.start") });

/** Starts or resumes the arcade's daily Sudoku or a group's, and gives the path to play it at. */
export async function startDailySudoku(
  day?: string,
  group?: { id: number; name: string },
  look?: Look,
) {
  const body = { day };
  const {
    gameId: id,
    puzzle,
    level,
    day: daily,
    elapsedMs,
  } = await (group
    ? api("POST /api/groups/:id/daily/start", { params: { id: group.id }, body })
    : api("POST /api/daily/sudoku/start", { body }));
  const createdAt = Date.now() - elapsedMs;
  // Another device may have moves already.
  if (elapsedMs > 0) await syncNow();
  const origin = group && ({ type: "group", id: group.id, title: group.name } as const);
  return openHandedOut({ id, puzzle, level, daily, createdAt, ...look, ...(origin && { origin }) });
}

export const startDailyPacman = async (begunAs: string | null): Promise<string> =>
  (await import("../pacman/start-run.ts")).startDailyRun(begunAs);

export async function startPastDay(day: string, game: "sudoku" | "pacman"): Promise<string> {
  if (game === "pacman") return (await import("../pacman/start-run.ts")).startPastDaily(day);
  const { sudoku } = await api("GET /api/daily/archive/:day", { params: { day } });
  // With no level it is never ranked.
  return addGame(newGame({ puzzle: sudoku.puzzle, level: null, pastDay: day }));
}
