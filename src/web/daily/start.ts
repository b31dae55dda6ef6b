import { withMoves } from "ninedots-sudoku/game";
import { api } from "../offline/api.ts";
import { syncNow } from "../offline/sync.ts";
import { thisDevice } from "../sudoku/author.ts";
import { addGame, loadGame, newGame, pathOf } from "../sudoku/games.ts";

// Pacman loads on demand, so that the home page stays light.

/** Starts or resumes the daily Sudoku, and gives the path to play it at. */
export async function startDailySudoku(day?: string): Promise<string> {
  const attempt = await api("POST /api/daily/sudoku/start", { body: { day } });
  const createdAt = Date.now() - attempt.elapsedMs;
  // Another device may have moves already.
  if (attempt.elapsedMs > 0) await syncNow();
  const { gameId: id, puzzle, level } = attempt;
  if (await loadGame(id)) return pathOf(id);
  // The attempt outlives the deletion of its saved game.
  const game = newGame({ id, puzzle, level, daily: attempt.day, createdAt });
  return addGame(withMoves(game, [{ type: "reopen" }], thisDevice));
}

export const startDailyPacman = async (): Promise<string> =>
  (await import("../pacman/runs.ts")).startDailyRun();

export async function startPastDay(day: string, game: "sudoku" | "pacman"): Promise<string> {
  const { sudoku, pacman } = await api("GET /api/daily/archive/:day", { params: { day } });
  if (game === "pacman") return (await import("../pacman/runs.ts")).startPractice(pacman.setup);
  // With no level it is never ranked.
  return addGame(newGame({ puzzle: sudoku.puzzle, level: null, pastDay: day }));
}
