// A hint in one short sentence that points at what is drawn, for the techniques up to pairs.
// It has no coordinates, so it makes sense only beside the app's board.
import type { Hint, Step } from "ninedots-sudoku/variants";
import { plainClueWords } from "./clue-words.ts";
import { capitalised, symbol, symbols, type Translate } from "./phrases.ts";

/** Each technique's sentence. */
const SENTENCES: Partial<Record<Step["technique"], string>> = {
  "last-value": "last",
  "hidden-single-box": "hiddenSingle",
  "hidden-single-line": "hiddenSingle",
  "naked-single": "nakedSingle",
  "direct-pointing": "pushed",
  "direct-claiming": "pushed",
  "direct-hidden-pair": "pairLeaves",
  pointing: "locked",
  claiming: "locked",
  "naked-pair": "nakedPair",
  "hidden-pair": "hiddenPair",
  "cage-remainder": "cageRest",
  "cage-combinations": "cageSum",
  "cage-fit": "cageSum",
  "single-leftover": "leftover",
  "cage-digit": "held",
  "common-peer": "held",
  "law-of-leftovers": "twins",
};

const NAMED = /row|column|box|region|diagonal|cage/;

/** Such as "in this row" or "in the yellow box". What is lit is always the base, in yellow. */
function inBase({ units, clues, technique }: Step, t: Translate): string {
  const [base, another] = units.filter(({ role }) => role === "base");
  if (!base || another || !NAMED.test(base.kind))
    return t(
      `teacher.plain.yellow.${base || (clues && technique !== "clue-single") ? "cells" : "cell"}`,
    );
  const isOnlyLine = units.length === 1 && /row|column/.test(base.kind);
  return t(`teacher.plain.${isOnlyLine ? "this" : "yellow"}.${base.kind}`);
}

/** Where to look, or with `why` the reason. Undefined for what takes more than a sentence. */
export function plainWords(hint: Hint, why: boolean, t: Translate): string | undefined {
  if ("mistakes" in hint)
    return t(`teacher.plain.${hint.kind}.${hint.mistakes.length === 1 ? "one" : "many"}`);
  if (hint.kind !== "step") return undefined;
  const byClue = plainClueWords(hint, inBase(hint, t), t);
  if (byClue && why) return byClue;
  if (!byClue && !SENTENCES[hint.technique]) return undefined;
  const cover = hint.units.find(({ role }) => role === "cover");
  const [result] = [...hint.placements, ...hint.eliminations];
  return capitalised(
    t(`teacher.plain.${why ? SENTENCES[hint.technique] : "look"}`, {
      inBase: inBase(hint, t),
      inCover: cover
        ? t(`teacher.plain.this.${NAMED.test(cover.kind) ? cover.kind : "group"}`)
        : "",
      digit: symbol(result!.digit, t),
      digits: symbols(hint.digits, t),
      total: hint.arithmetic?.total ?? "",
    }),
  );
}
