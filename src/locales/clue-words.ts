// The sentences of the steps that rest on clues. Their texts are the area `deductions`.
import type { Step } from "ninedots-sudoku/variants";
import {
  addedUp,
  cellName,
  clueName,
  distinct,
  endsOf,
  list,
  sentences,
  symbol,
  type Translate,
} from "./phrases.ts";
import { paramsOf } from "./step-params.ts";

/** Three or more of one rule are told by their places alone. */
function namesOf({ clues = [] }: Step, t: Translate): string {
  const names = distinct(clues.map((clue) => clueName(clue, t)));
  const areAlike = names.length > 2 && clues.every(({ rule }) => rule === clues[0]!.rule);
  return areAlike
    ? t("deductions.several", { at: list(distinct(clues.map(endsOf)), t) })
    : list(names, t);
}

/** For a step that is found by looking at its clues, and not at a cell. */
export const clueLookWords = (step: Step, t: Translate): string | undefined =>
  step.clues && step.links.length === 0 && !/what-if|clue-single/.test(step.technique)
    ? t("deductions.look", { clues: namesOf(step, t) })
    : undefined;

/** What a step's first clue says, where a rule between two cells is all that there is to it. */
function ruleWords({ clues }: Step, t: Translate): string {
  const { rule, index } = clues![0]!;
  const all = t.shape?.rules.find(({ name }) => name === "clues")?.field() as { value?: number }[];
  return t(`deductions.rule.${rule}`, { value: all?.[index]?.value ?? 5 });
}

function keyOf({ technique, variant, cells, clues, digits }: Step): string {
  if (technique === "clue-single" && digits.length === 1) return "clue-single.only";
  if (variant === "after-eliminations") return `${technique}.plain`;
  if (technique !== "arrow-sum") return `${technique}.${variant}`;
  const circle = cellName(clues![0]!.cells[0]!);
  const isAboutCircle = cells.some((cell) => cell.role === "pattern" && cellName(cell) === circle);
  return `${technique}.${isAboutCircle ? "circle" : "shaft"}.${variant}`;
}

/** The ways that are left, where they are few enough to check. */
function waysWords({ technique, ways, arithmetic, cells }: Step, t: Translate): string[] {
  const spelt = (all: number[][], joint: string) =>
    list(all.map((digits) => digits.map((digit) => symbol(digit, t)).join(joint)), t, "or"); // prettier-ignore
  const open = cells.filter(({ role }) => role === "pattern").map(cellName);
  if (ways) return [t("deductions.ways", { cells: open.join("-"), ways: spelt(ways, "-") })];
  const sets = arithmetic?.combinations?.filter(({ length }) => length > 0) ?? [];
  if (sets.length === 0) return [];
  if (technique === "sandwich-crusts")
    return [t("deductions.fillings", { ways: spelt(sets, "+") })];
  const runs = sets.map((run) => distinct([run[0]!, run.at(-1)!]));
  return technique === "renban-run" ? [t("deductions.runs", { ways: spelt(runs, "–") })] : [];
}

/** Why a step of one of the techniques for clues holds. */
export function clueWords(step: Step, t: Translate): string[] {
  const { clues = [], technique, arithmetic } = step;
  const why = t(`deductions.why.${keyOf(step)}`, {
    ...paramsOf(step, t),
    clue: clues[0] ? clueName(clues[0], t) : "",
    lastClue: clues[0] ? clueName(clues.at(-1)!, t) : "",
    clues: namesOf(step, t),
    length: clues[0]?.cells.length ?? "",
    bound: symbol(arithmetic?.total, t),
    last: symbol(t.shape?.size ?? 9, t),
    terms: addedUp(arithmetic?.times?.map((times, at) => ({ ...step.cells[at]!, times })) ?? []),
  });
  return [...(/^pair-/.test(technique) ? [ruleWords(step, t)] : []), why, ...waysWords(step, t)];
}

/** How the green cell stands to its signs. A sign's first cell is the greater. */
function sideOf({ clues, placements: [placed] }: Step): string {
  const sides = distinct(clues!.map(({ cells }) => cellName(cells[0]!) === cellName(placed!)));
  return sides.length > 1 ? "between" : sides[0] ? "greater" : "smaller";
}

/** For the simplest of these steps, words with no coordinates. */
export function plainClueWords(step: Step, inBase: string, t: Translate): string | undefined {
  const { technique, clues = [], placements } = step;
  const hasSigns = clues.every(({ rule }) => rule === "greater");
  const say = (key: string) =>
    t(`deductions.plain.${key}`, { inBase, digit: symbol(placements[0]?.digit, t) });
  const withRule = (key: string) => sentences([ruleWords(step, t), say(key)], t);
  if (technique === "clue-single") return hasSigns ? say(sideOf(step)) : withRule("single");
  if (technique === "clue-hidden-single")
    return sentences([say(hasSigns ? "hiddenBySigns" : "hidden")], t);
  return /^pair-|greater-sign|marked-digits/.test(technique) ? withRule("crossed") : undefined;
}
