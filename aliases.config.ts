import { fileURLToPath } from "node:url";

const entryOf = (name: string) =>
  fileURLToPath(new URL(`packages/${name}/src/index.ts`, import.meta.url));

/** The app and the tests read the game packages' source, so neither waits for a build of them. */
export const alias = { "ninedots-sudoku": entryOf("sudoku"), "ninedots-pacman": entryOf("pacman") };
