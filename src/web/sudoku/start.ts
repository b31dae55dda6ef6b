import type { GenerateOptions } from "ninedots-sudoku";
import type { Move } from "../../contract/sudoku-game.ts";
import { Refusal } from "../shell/errors.ts";
import { t } from "../shell/i18n.ts";
import { conflictsIn, digitsOf, isSolved } from "./cells.ts";
import { engine } from "./engine.ts";
import { createGame, listGames, pathOf } from "./games.ts";
import { positionOf } from "./timeline.ts";

/** Saves a new puzzle, and gives the path to play it at. */
export async function startGenerated(options: GenerateOptions): Promise<string> {
  return pathOf((await createGame(await engine.generate(options))).id);
}

/** The same for a puzzle from elsewhere, which must first prove playable. */
export async function startPuzzle(puzzle: string, moves: Move[] = []): Promise<string> {
  const digits = digitsOf(puzzle);
  if (conflictsIn(digits).length > 0) throw new Refusal(t("sudoku.unplayable.conflict"));
  if (isSolved(positionOf({ puzzle, moves }).digits))
    throw new Refusal(t("sudoku.unplayable.solved"));
  const { solutions, level } = await engine.examine(puzzle);
  if (solutions !== 1)
    throw new Refusal(t(`sudoku.unplayable.${solutions ? "multiple" : "unsolvable"}`));

  // Opening the same link or file twice carries on, rather than starting a second copy.
  const shared = JSON.stringify(moves);
  const begun = (await listGames()).find(
    ({ game }) =>
      game.puzzle === puzzle &&
      game.status === "playing" &&
      JSON.stringify(game.moves.slice(0, moves.length)) === shared,
  );
  const aids = moves.length > 0 ? (["shared"] as const) : [];
  return pathOf((begun ?? (await createGame({ puzzle, level, moves, aids: [...aids] }))).id);
}
