// The entry `ninedots/sudoku/words`: steps and hints in the app's sentences.
import type * as classic from "ninedots-sudoku";
import { shapeOf, textOf } from "ninedots-sudoku/game";
import type { Hint, Step, Variant } from "ninedots-sudoku/variants";
import TEXTS from "virtual:teacher-texts";
import { languageFor } from "../locales/languages.ts";
import { forShape, hintWords, stepWords } from "../locales/step-words.ts";
import { translatorIn } from "../locales/translator.ts";

export interface DescribeOptions {
  /** A tag such as `ja` or `en-GB`. One that Ninedots lacks gives English, which is also the default. */
  language?: string;
  /** The step's puzzle, if it is not classic. The words then suit its regions, size and clues. */
  puzzle?: Variant;
}

/** Why a step holds and what follows from it, or what a hint has found wrong. */
export function describe(
  told: Step | Hint | classic.Step | classic.Hint,
  options: DescribeOptions = {},
): string {
  // A classic step differs only in having fewer kinds of area.
  const step = told as Step | Hint;
  const { language = "en", puzzle } = options;
  if (!(step instanceof Object) || !("technique" in step || "kind" in step))
    throw new TypeError("describe takes a step, as explain gives it, or a hint");
  const t = translatorIn(TEXTS, languageFor([language]));
  const words = typeof puzzle === "object" ? forShape(t, shapeOf(textOf(puzzle))) : t;
  return "technique" in step ? stepWords(step, words) : hintWords(step, words);
}
