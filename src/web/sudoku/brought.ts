import type { Progress } from "ninedots-sudoku";
import { digitsOf, startOf } from "ninedots-sudoku/game";
import { confirm } from "../shell/confirm.ts";
import { t } from "../shell/i18n.ts";
import { openLink } from "./open-link.ts";
import { newGameOf, startPuzzle } from "./start.ts";

/** What the file or text that was last read held besides givens, by puzzle. */
let brought = new Map<string, Progress>();

export function rememberProgress(progress: Map<string, Progress>): void {
  brought = progress;
}

/**
 * Gives the path to play a puzzle from elsewhere at, after offering the digits and notes it came with.
 * Nothing is begun if that question is closed unanswered.
 */
export async function startBrought(
  puzzle: string,
  progress = brought.get(puzzle),
): Promise<string | undefined> {
  if (!progress) return startPuzzle(puzzle);
  // A puzzle that cannot be played is refused before anything is asked.
  await newGameOf(puzzle);
  const keep = await confirm({
    title: t("sudoku.open.progress.title"),
    text: t("sudoku.open.progress.text"),
    action: t("sudoku.open.progress.keep"),
    decline: t("sudoku.open.progress.afresh"),
  });
  if (keep === undefined) return undefined;
  if (!keep) return startPuzzle(puzzle);
  return openLink(puzzle, { ...startOf(puzzle), ...progress, digits: digitsOf(progress.digits) });
}
