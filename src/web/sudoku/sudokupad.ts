// Takes a puzzle to SudokuPad. The link holds all of it, so nothing is sent from here.
import { engine } from "./engine.ts";

export async function openInSudokuPad(puzzle: string): Promise<void> {
  // Browsers open a tab only during the tap, so it is opened before its link is ready.
  const tab = open();
  try {
    const link = await engine.sudokuPadLink(puzzle);
    if (tab) tab.opener = null;
    (tab ?? window).location.href = link;
  } catch (error) {
    tab?.close();
    throw error;
  }
}
