import { NoUniqueSolutionError } from "ninedots-sudoku";
import texts from "../locales/en/teacher.json";
import { translatorOf } from "../locales/teacher-translator.ts";
import type { Answer } from "./batch/task.ts";

export const t = /* @__PURE__ */ translatorOf(texts);

/** An answer that needs the puzzle to have one solution, or else the reason why there is none. */
export function ifUnique(puzzle: string, answer: () => Answer): Answer {
  try {
    return answer();
  } catch (error) {
    if (!(error instanceof NoUniqueSolutionError)) throw error;
    return { text: `${puzzle} ${error.reason}`, json: { puzzle, status: error.reason }, ok: false };
  }
}
