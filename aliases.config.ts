import { fileURLToPath } from "node:url";

const entryIn = (folder: string) =>
  fileURLToPath(new URL(`packages/${folder}/index.ts`, import.meta.url));

/**
 * The app and the tests read the game packages' source, so neither waits for a build of them.
 * A name also matches the paths below it, so the longer comes first.
 */
export const alias = {
  "ninedots-sudoku/course": entryIn("sudoku/src/course"),
  "ninedots-sudoku/engine": entryIn("sudoku/src/engine"),
  "ninedots-sudoku/generator": entryIn("sudoku/src/generator"),
  "ninedots-sudoku/paper": entryIn("sudoku/src/paper"),
  "ninedots-sudoku/game": entryIn("sudoku/src/game"),
  "ninedots-sudoku/variants": entryIn("sudoku/src/variants"),
  "ninedots-sudoku/setting": entryIn("sudoku/src/setting"),
  "ninedots-sudoku/scan": entryIn("sudoku/src/scan"),
  "ninedots-sudoku": entryIn("sudoku/src"),
  "ninedots-pacman": entryIn("pacman/src"),
};
