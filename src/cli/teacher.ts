import { NoUniqueSolutionError } from "ninedots-sudoku";
import deductions from "../locales/en/deductions.json";
import teacher from "../locales/en/teacher.json";
import { translatorOf } from "../locales/translator.ts";
import type { Answer } from "./batch/task.ts";
import { dataOf, lineFor } from "./puzzles.ts";

export const t = /* @__PURE__ */ translatorOf({ language: "en", texts: { teacher, deductions } });

/** An answer that needs the puzzle to have one solution, or else the reason why there is none. */
export function ifUnique(puzzle: string, answer: () => Answer): Answer {
  try {
    return answer();
  } catch (error) {
    if (!(error instanceof NoUniqueSolutionError)) throw error;
    return {
      text: `${lineFor(puzzle)} ${error.reason}`,
      json: { puzzle: dataOf(puzzle), status: error.reason },
      ok: false,
    };
  }
}
