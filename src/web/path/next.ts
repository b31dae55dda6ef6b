// What this player's Play button leads to. It follows from their games and results, which sync.
import { type Game, type Kind, KIND, kindOf, type Level, nextPuzzle } from "ninedots-sudoku/game";
import { PATH, type PathPuzzle, placeOnPath, type Win } from "ninedots-sudoku/game";
import { BOARD } from "../../contract/boards.ts";
import { dayOfId } from "../daily/day-id.ts";
import { mine } from "../offline/identity.ts";
import { placeOf } from "../results/places.ts";
import type { ResultRecord } from "../storage/records.ts";
import { listGames, pathOf } from "../sudoku/games.ts";
import { startGenerated } from "../sudoku/start.ts";

/** Fewer moves than this are a look around. */
const MOVES_IN_EARNEST = 15;

export interface Next extends PathPuzzle {
  /** Such a game that is under way. */
  running?: Game;
  /** Missing once the path is behind the player. */
  place?: ReturnType<typeof placeOnPath>;
}

export const isOf = (game: Game, { kind, level }: { kind: Kind; level: Level }): boolean =>
  game.level === level && kindOf(game.puzzle) === kind;

/** Oldest first. A deleted game leaves its result. A day's level is not the player's choice. */
function winsIn(games: Game[], results: ResultRecord[]): Win[] {
  const wins = new Map<string, Win & { at: number }>();
  function add(id: string, puzzle: string, level: Level | null, at: number): void {
    wins.set(puzzle, { kind: kindOf(puzzle), level: dayOfId(id) ? null : level, at });
  }
  for (const { id, puzzle, board, reason, at } of results) {
    const level = (board && (BOARD[board].level as Level | undefined)) ?? null;
    if (puzzle && reason !== "gave-up") add(id, puzzle, level, at);
  }
  for (const { id, puzzle, level, status, daily, origin, updatedAt } of games) {
    if (status === "solved") add(id, puzzle, daily && !origin ? null : level, updatedAt);
  }
  return [...wins.values()].sort((a, b) => a.at - b.at);
}

/** `games` come last played first. */
export function nextAfter(games: Game[], results: ResultRecord[]): Next {
  const own = games.filter((game) => placeOf(game).page === "/menu");
  const wins = winsIn(games, results);
  // Someone who is deep in their first 9 × 9 has no need of a 4 × 4.
  const earnest = own.find(({ log, puzzle }) => {
    return log.length >= MOVES_IN_EARNEST && KIND[kindOf(puzzle) ?? "classic"].size >= 9;
  });
  if (earnest && wins.length === 0)
    wins.push({ kind: kindOf(earnest.puzzle), level: earnest.level });

  const [puzzle, place] = [nextPuzzle(wins), placeOnPath(wins)];
  const running = own.find((game) => game.status === "playing" && isOf(game, puzzle));
  return { ...puzzle, running, place: place.step < PATH.length ? place : undefined };
}

/** A game that has `justEnded` may not be saved yet. */
export async function whatComesNext(justEnded?: Game): Promise<Next> {
  const [records, results] = await Promise.all([listGames(), mine("results")]);
  const games = records.map(({ game }) => (game.id === justEnded?.id ? justEnded : game));
  return nextAfter(games, results);
}

/** Gives the path to play it at. */
export const startNext = async ({ running, kind, level, pictures }: Next): Promise<string> =>
  running ? pathOf(running.id) : startGenerated({ kind, level, ...(pictures && { pictures }) });
