// The words that must stand by a printed grid, as its drawing cannot show them.
import type { Shape } from "../geometry/shape.ts";
import { kindWith } from "../puzzle/kinds.ts";
import { clueNamesOf } from "../puzzle/words.ts";
import type { ClueName } from "../rules/clues/kind.ts";
import { tidy } from "./type.ts";

export type RuleWords = Partial<Record<ClueName, string>>;

/** The rules that hold everywhere, and so leave no mark. */
export const UNSEEN_RULES: RuleWords = {
  "anti-knight": "Equal digits are never a knight’s move apart.",
  "anti-king": "Equal digits never touch at a corner.",
  "non-consecutive": "Side by side, digits never differ by 1.",
  "all-dots": "Every possible dot is given.",
  "all-xv": "Every possible X and V is given.",
};

/** A kind's rules are in its page's heading, and a setter's words explain what is drawn. */
export function noteOf(shape: Shape, sentences: RuleWords = UNSEEN_RULES): string {
  const own = shape.words?.text;
  const isExplained = own !== undefined || kindWith(shape) !== null;
  const names = clueNamesOf(shape).filter((name) => !isExplained || name in UNSEEN_RULES);
  return tidy([own, ...names.map((name) => sentences[name])].join(" "));
}

export const bylineOf = ({ words }: Shape): string =>
  tidy([words?.title, words?.author].filter(Boolean).join(" · "));
