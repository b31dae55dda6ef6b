import {
  conflictsIn,
  digitsOf,
  type Game,
  isSolved,
  LINK,
  shapeOf,
  withoutWords,
} from "ninedots-sudoku/game";
import { Refusal } from "../shell/errors.ts";
import { t } from "../shell/i18n.ts";
import { engine } from "./engine.ts";
import type { PuzzleRequest } from "./engine.worker.ts";
import { newGame } from "./new-game.ts";
import { addGame, listGames, pathOf } from "./games.ts";

/** With `pictures`, a small grid shows them whatever the player's setting. */
export type Look = Pick<Game, "pictures">;

/** Saves a new puzzle, and gives the path to play it at. */
export async function startGenerated({ pictures, ...options }: PuzzleRequest & Look) {
  const { puzzle, level } = await engine.generate(options);
  return addGame(newGame({ puzzle, level, pictures }));
}

export function refuseConflicts(puzzle: string): void {
  const shape = shapeOf(puzzle);
  if (conflictsIn(digitsOf(puzzle), shape).length === 0) return;
  throw new Refusal(t(`sudoku.unplayable.${shape.isClassic ? "conflict" : "clash"}`));
}

/** A puzzle from elsewhere must first prove playable. */
export async function newGameOf(puzzle: string): Promise<Game> {
  if (shapeOf(puzzle).drawnOnly) return newGame({ puzzle, level: null });
  refuseConflicts(puzzle);
  if (isSolved(digitsOf(puzzle), shapeOf(puzzle))) throw new Refusal(t("sudoku.unplayable.solved"));
  const { solutions, level } = await engine.examine(puzzle);
  if (solutions === null) throw new Refusal(t("sudoku.unplayable.tooHard"));
  if (solutions !== 1)
    throw new Refusal(t(`sudoku.unplayable.${solutions ? "multiple" : "unsolvable"}`));
  return newGame({ puzzle, level });
}

export async function runningGamesOf(puzzle: string): Promise<Game[]> {
  const games = (await listGames()).map(({ game }) => game);
  return games.filter(
    (game) => withoutWords(game.puzzle) === withoutWords(puzzle) && game.status === "playing",
  );
}

export const beganFromLink = ({ log, aids }: Game): boolean =>
  aids.includes("shared") && [LINK, "v1"].includes(log[0]?.by ?? "");

/** Opening the same puzzle twice carries on, but never with someone else's digits. */
export async function startPuzzle(puzzle: string, look?: Look): Promise<string> {
  const own = (await runningGamesOf(puzzle)).find((game) => !beganFromLink(game));
  return own ? pathOf(own.id) : addGame({ ...(await newGameOf(puzzle)), ...look });
}
