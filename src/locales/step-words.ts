import { isClueTechnique, type LessonId, type Shape } from "ninedots-sudoku/game";
import type { Hint, Rating, Step } from "ninedots-sudoku/variants";
import { isAlternating, setWords, strongLinkWords, tieWords } from "./chain-words.ts";
import { clueLookWords, clueWords } from "./clue-words.ts";
import { capitalised, cellName, digitsOf, distinct, inUnits, list, sentences } from "./phrases.ts";
import { spanned, symbol, symbols, type Translate } from "./phrases.ts";
import { paramsOf } from "./step-params.ts";

export { chainWords } from "./chain-words.ts";
export type { Translate } from "./phrases.ts";

/** The texts that speak of boxes, of nine digits or of a figure's plural, and when they will not do. */
const REWORDED: [RegExp, (shape: Shape, hasSymbols: boolean) => boolean][] = [
  [/names\.hidden-single-box/, ({ jigsaw }) => jigsaw],
  [/why\.naked-single\.plain/, ({ rules }) => rules.length > 0],
  [/why\.(finned-fish|sue-de-coq)/, ({ jigsaw }) => jigsaw],
  [/why\.simple-colouring/, ({ rules }) => rules.length > 0],
  [/why\.hidden-single\.plain/, (_, hasSymbols) => hasSymbols],
  [/lessons\.naked-single/, (shape) => !shape.isClassic],
  [/lessons\.(hidden-single-box|pointing|claiming)/, ({ jigsaw }) => jigsaw],
];

/** The words for steps on a board of any kind. */
export function forShape(t: Translate, shape: Shape, symbolOf?: Translate["symbolOf"]): Translate {
  const unfit = REWORDED.filter(([, when]) => when(shape, !!symbolOf));
  const translate: Translate = (key, params) => {
    const reworded = unfit.some(([keys]) => keys.test(key));
    return t(reworded ? key.replace(".", ".reworded.") : key, params);
  };
  return Object.assign(translate, { symbolOf, shape });
}

/** A technique's name, or a lesson's. */
export const techniqueName = (name: Rating["technique"] | LessonId, t: Translate): string =>
  t(`teacher.names.${name}`);

/** The lessons whose idea turns on boxes, and that have no wording of their own for a jigsaw. */
const ABOUT_BOXES = /^direct-(pointing|claiming)|kite|turbot|^grouped|^finned|sue-de-coq/;

/** A lesson's idea, in a paragraph. */
export function lessonWords(lesson: LessonId, t: Translate): string {
  const remark = t.shape?.jigsaw && ABOUT_BOXES.test(lesson) ? [t("teacher.reworded.regions")] : [];
  // The texts for clues are apart, as most puzzles need none of them.
  const area = isClueTechnique(lesson) ? "deductions" : "teacher";
  return sentences([t(`${area}.lessons.${lesson}`), ...remark], t);
}

/** Where to look for a step, without giving it away. */
export function lookWords(step: Step, t: Translate): string {
  const units = step.units.filter((unit) => unit.role === "base");
  if (units[0]?.kind === "cage") {
    return t("teacher.look.cage", {
      total: step.arithmetic!.total,
      cell: cellName(step.cells[0]!),
    });
  }
  if (units.length > 0) return capitalised(t("teacher.look.units", { inUnits: inUnits(units, t) }));
  const atClues = clueLookWords(step, t);
  if (atClues) return atClues;
  const pivots = step.cells.filter((cell) => cell.role === "pivot");
  const cells = pivots.length > 0 ? pivots : step.cells.filter((cell) => cell.role !== "witness");
  return t("teacher.look.cells", { cells: list(cells.map(cellName), t) });
}

/** A step in its parts, in the order in which they are told. */
export function partsOfStep(step: Step, t: Translate) {
  if (isClueTechnique(step.technique)) {
    const why = sentences(clueWords(step, t), t);
    return { sets: [], links: [], why, conclusion: capitalised(conclusion(step, t)) };
  }
  const family = familyOf(step);
  const why = t(`teacher.why.${reasonKey(step)}`, paramsOf(step, t));
  const linkWords = family === "strong-links" ? strongLinkWords : tieWords;
  return {
    sets: setWords(step, t),
    links: /strong-links|sets|blossom/.test(family) ? linkWords(step, t).map(capitalised) : [],
    why: sentences([why, ...remarkWords(step, t), ...combinationWords(step, t)], t),
    conclusion: capitalised(conclusion(step, t)),
  };
}

/** Why a step holds and what follows, in a few sentences. `chainWords` has a chain's details. */
export const stepWords = (step: Step, t: Translate): string =>
  sentences(Object.values(partsOfStep(step, t)).flat(), t);

/** The same for any hint, mistakes included. It names the cells, but not their right digits. */
export function hintWords(hint: Hint, t: Translate): string {
  if (hint.kind === "step") return stepWords(hint, t);
  if (!("mistakes" in hint)) return t(`teacher.hint.${hint.kind}`);
  return t(`teacher.hint.${hint.kind}.${hint.mistakes.length === 1 ? "one" : "many"}`, {
    cells: list(hint.mistakes.map(cellName), t),
  });
}

const FAMILIES: [RegExp, string][] = [
  [/^hidden-single/, "hidden-single"],
  [/^direct-(pointing|claiming)/, "direct-intersection"],
  [/^direct-hidden/, "direct-hidden-set"],
  [/^(pointing|claiming)/, "intersection"],
  [/^naked-(pair|triple|quad)/, "naked-set"],
  [/^hidden-(pair|triple|quad)/, "hidden-set"],
  [/^(x-wing|swordfish|jellyfish)/, "fish"],
  [/skyscraper|kite|turbot|strong-links/, "strong-links"],
  [/wxyz-wing/, "large-wing"],
  [/^(finned|sashimi)/, "finned-fish"],
  [/^unique|^(diagonal|incomplete|hidden)-rectangle/, "unique"],
  [/^als-/, "sets"],
  [/^aligned/, "aligned"],
  [/cycle$/, "cycle"],
  [/chain$/, "chain"],
  [/nishio|chains/, "forcing"],
];

const familyOf = (step: Step) =>
  isAlternating(step)
    ? "alternating"
    : (FAMILIES.find(([pattern]) => pattern.test(step.technique))?.[1] ?? step.technique);

/** The forms that are argued in the same words as another. */
const SAME_AS: Record<string, string> = {
  "unique.type-5": "unique.type-2",
  "alternating.plain": "alternating.two-digits",
};

function reasonKey(step: Step): string {
  if (step.technique === "als-xz" && step.variant === "plain") return "sets.two";
  if (
    step.technique === "cage-clash" &&
    step.cells.filter(({ role }) => role === "witness").length > 1
  ) {
    return "cage-clash.cage";
  }
  const witnesses = step.cells.filter((cell) => cell.role === "witness").length;
  const alone = step.variant === "plain" && familyOf(step) === "hidden-single" && witnesses === 1;
  const key = `${familyOf(step)}.${alone ? "one-witness" : step.variant}`;
  return SAME_AS[key] ?? key;
}

/** What a family's argument leaves unsaid about this step. */
function remarkWords(step: Step, t: Translate): string[] {
  if (/incomplete-rectangle|loop-with-sets/.test(step.technique))
    return [t(`teacher.remarks.${step.technique}`)];
  const isOpenRow = familyOf(step) === "sets" && step.variant === "plain";
  const others = digitsOf(step.eliminations).filter((digit) => digit !== step.digits.at(-1));
  return isOpenRow && others.length > 0
    ? [t("teacher.remarks.likewise", { digits: symbols(others, t) })]
    : [];
}

/** The ways to make a cage's sum, where the step turns on them. */
function combinationWords({ technique, arithmetic }: Step, t: Translate): string[] {
  const sets = arithmetic?.combinations;
  if (!sets || technique === "cage-remainder") return [];
  const ways = sets.map((digits) => digits.map((digit) => symbol(digit, t)).join("+"));
  const key = technique === "cage-combinations" ? "all" : "left";
  return [t(`teacher.combinations.${key}`, { ways: list(ways, t, "or") })];
}

/** The digits that leave the same cells, together. */
function removalsByDigit({ eliminations }: Step, t: Translate) {
  const digitsByCells = new Map<string, number[]>();
  for (const digit of digitsOf(eliminations)) {
    const cells = list(eliminations.filter((c) => c.digit === digit).map(cellName), t);
    digitsByCells.set(cells, [...(digitsByCells.get(cells) ?? []), digit]);
  }
  return [...digitsByCells].map(([cells, digits]) => ({ cells, digits: symbols(digits, t) }));
}

/** The cells that lose the same digits, together, in the order in which one goes along their clue. */
function removalsByCell({ eliminations, clues = [] }: Step, t: Translate) {
  const cellsByDigits = new Map<string, string[]>();
  const inOrder = [...clues.flatMap(({ cells }) => cells), ...eliminations];
  for (const cell of distinct(inOrder.map(cellName))) {
    const lost = eliminations.filter((one) => cellName(one) === cell);
    if (lost.length === 0) continue;
    const digits = spanned(digitsOf(lost), t);
    cellsByDigits.set(digits, [...(cellsByDigits.get(digits) ?? []), cell]);
  }
  return [...cellsByDigits].map(([digits, cells]) => ({ cells: list(cells, t), digits }));
}

function conclusion(step: Step, t: Translate): string {
  const [placed] = step.placements;
  if (placed)
    return t("teacher.so.place", { cell: cellName(placed), digit: symbol(placed.digit, t) });
  const parts = (step.clues ? removalsByCell : removalsByDigit)(step, t).map((removal) =>
    t("teacher.so.from", removal),
  );
  const removals = parts.reduce((first, second) => t("teacher.list.also", { first, second }));
  return t("teacher.so.remove", { removals });
}
