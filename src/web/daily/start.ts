import type { Origin } from "ninedots-sudoku/game";
import type { Reply } from "../../contract/routes.ts";
import { api } from "../offline/api.ts";
import { syncNow } from "../offline/sync.ts";
import { addGame, newGame, openHandedOut } from "../sudoku/games.ts";

// Pacman loads on demand, so that the home page stays light.

/** Starts or resumes the daily Sudoku, and gives the path to play it at. */
export const startDailySudoku = async (day?: string): Promise<string> =>
  openAttempt(await api("POST /api/daily/sudoku/start", { body: { day } }));

export async function openAttempt(
  attempt: Reply<"POST /api/daily/sudoku/start">,
  origin?: Origin,
): Promise<string> {
  const createdAt = Date.now() - attempt.elapsedMs;
  // Another device may have moves already.
  if (attempt.elapsedMs > 0) await syncNow();
  const { gameId: id, puzzle, level } = attempt;
  return openHandedOut({
    id,
    puzzle,
    level,
    daily: attempt.day,
    createdAt,
    ...(origin && { origin }),
  });
}

export const startDailyPacman = async (begunAs: string | null): Promise<string> =>
  (await import("../pacman/start-run.ts")).startDailyRun(begunAs);

export async function startPastDay(day: string, game: "sudoku" | "pacman"): Promise<string> {
  if (game === "pacman") return (await import("../pacman/start-run.ts")).startPastDaily(day);
  const { sudoku } = await api("GET /api/daily/archive/:day", { params: { day } });
  // With no level it is never ranked.
  return addGame(newGame({ puzzle: sudoku.puzzle, level: null, pastDay: day }));
}
