// The words that must stand by a printed grid, as its drawing cannot show them.
import type { Shape } from "../geometry/shape.ts";
import { kindWith } from "../puzzle/kinds.ts";
import { clueNamesOf, hasSettersText } from "../puzzle/words.ts";
import type { ClueName } from "../rules/clues/kind.ts";
import { tidy } from "./type.ts";

const GRID_RULES = ["diagonals", "cages"] as const;

/** What has a sentence, beside the clues. */
export const OTHER_RULES = [...GRID_RULES, "some-dots", "some-xv"] as const;

type StatedRule = ClueName | (typeof OTHER_RULES)[number];
export type RuleWords = Partial<Record<StatedRule, string>>;

/** The rules that hold everywhere, and so leave no mark. */
export const UNSEEN_RULES: RuleWords = {
  "anti-knight": "Equal digits are never a knight’s move apart.",
  "anti-king": "Equal digits never touch at a corner.",
  "non-consecutive": "Side by side, digits never differ by 1.",
  "all-dots": "Every possible dot is given.",
  "all-xv": "Every possible X and V is given.",
};

/** Each says that a missing mark means nothing, unless the puzzle has the rule that all are given. */
const NOT_ALL = [
  ["some-dots", "all-dots", ["white-dot", "black-dot"]],
  ["some-xv", "all-xv", ["x", "v"]],
] as const;

/** Under a rule of their own, a setter may give a usual sign another meaning, which their words tell. */
export const explainedCluesOf = (shape: Shape): ClueName[] =>
  clueNamesOf(shape).filter(
    (name) => !shape.drawnOnly || !hasSettersText(shape) || name in UNSEEN_RULES,
  );

/** What must be said with this kind of clue. Of a drawn-only puzzle, that is not known. */
export const caveatsOf = (name: ClueName, shape: Shape): StatedRule[] =>
  NOT_ALL.filter(
    ([, all, marks]) =>
      marks.some((mark) => mark === name) && !shape.drawnOnly && !clueNamesOf(shape).includes(all),
  ).map(([caveat]) => caveat);

export function clueRulesOf(shape: Shape): StatedRule[] {
  const clues = explainedCluesOf(shape);
  return [...clues, ...new Set(clues.flatMap((name) => caveatsOf(name, shape)))];
}

/** A setter's words do not replace these: they may be a greeting, or name a line by a colour that paper lacks. */
export function statedRulesOf(shape: Shape): StatedRule[] {
  const clues = clueRulesOf(shape);
  if (shape.drawnOnly ? hasSettersText(shape) : clues.length === 0 && !shape.words) return clues;
  const others = GRID_RULES.filter((rule) => shape.rules.some(({ name }) => name === rule));
  return [...others, ...clues];
}

/** `isKindTold` where a heading has the rules of the puzzle's kind. */
export function noteOf(shape: Shape, sentences = UNSEEN_RULES, isKindTold = false): string {
  const rules = isKindTold && kindWith(shape) ? [] : statedRulesOf(shape);
  return tidy([shape.words?.text, ...rules.map((rule) => sentences[rule])].join(" "));
}

export const bylineOf = ({ words }: Shape): string =>
  tidy([words?.title, words?.author].filter(Boolean).join(" · "));
