import { digitsOf, type Game, gesturesBetween, isSolved, looksSame } from "ninedots-sudoku/game";
import {
  LINK,
  movesFor,
  type BoardState,
  positionOf,
  startOf,
  withMoves,
} from "ninedots-sudoku/game";
import { confirm } from "../shell/confirm.ts";
import { t } from "../shell/i18n.ts";
import { toast } from "../shell/toasts.ts";
import { thisDevice } from "./author.ts";
import { engine } from "./engine.ts";
import { addGame, pathOf, recordPuzzleAid } from "./games.ts";
import { beganFromLink, type Look, newGameOf, runningGamesOf, startPuzzle } from "./start.ts";

/** How far back a game is searched for the board in a link. */
const RECENT = 500;

/** Whether the game has shown just this board at some time, as when the link was made from it. */
function hasShown(game: Game, board: BoardState): boolean {
  const same = (length: number) =>
    looksSame(positionOf({ ...game, log: game.log.slice(0, length) }), board);
  const lengths = game.log.map((_, index) => index + 1).slice(-RECENT);
  const fromLink = game.log.filter(({ by }) => by === LINK).length;
  return [fromLink, ...lengths.reverse()].some(same);
}

/** The order of the sender's moves is not known. Right digits go first, so that a rewind keeps them. */
async function withProgress(game: Game, board: BoardState): Promise<Game> {
  const start = startOf(game.puzzle);
  const right = digitsOf((await engine.solve(game.puzzle)) ?? "");
  const digits = board.digits.map((digit, cell) => (digit === right[cell] ? digit : 0));
  const sound = { ...start, digits };
  const moves = movesFor(start, [
    ...gesturesBetween(start, sound),
    ...gesturesBetween(sound, board),
  ]);
  return { ...withMoves(game, moves, { ...thisDevice, name: LINK }), aids: ["shared"] };
}

/** Gives the path to play a link's puzzle at. Someone else's progress never costs a ranking unasked. */
export async function openLink(puzzle: string, board: BoardState, look?: Look): Promise<string> {
  if (isSolved(board.digits, board.shape) && !isSolved(board.givens, board.shape)) {
    toast(t("sudoku.share.wasSolved"));
    return startPuzzle(puzzle, look);
  }
  if (looksSame(board, startOf(puzzle))) return startPuzzle(puzzle, look);

  const running = await runningGamesOf(puzzle);
  const source = running.find((game) => hasShown(game, board));
  if (source) return pathOf(source.id);
  const own = running.find((game) => !beganFromLink(game));
  const question = {
    title: t("sudoku.share.playingAlready"),
    text: t("sudoku.share.progressWarning"),
    action: t("sudoku.share.openProgress"),
  };
  const ranked = own && own.level && own.aids.length === 0;
  if (own && (own.daily || (ranked && !(await confirm(question))))) return pathOf(own.id);

  const game = await withProgress(await newGameOf(puzzle), board);
  await recordPuzzleAid(puzzle, "shared");
  return addGame({ ...game, ...look });
}
