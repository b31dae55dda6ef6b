// The sentences of the steps that rest on clues. Their texts are the area `deductions`.
import type { Step } from "ninedots-sudoku/variants";
import {
  addedUp,
  cellName,
  clueName,
  digitsOf,
  distinct,
  endsOf,
  list,
  sentences,
  spanned,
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

/** What a step's clues say, each rule once. */
function ruleWords({ clues = [] }: Step, t: Translate): string[] {
  const all = t.shape?.rules.find(({ name }) => name === "clues")?.field() as { value?: number }[];
  return distinct(
    clues.map(({ rule, index }) =>
      t(`deductions.rule.${rule}`, { value: all?.[index]?.value ?? 5 }),
    ),
  );
}

/** Whether fewer digits stay across a dot or a line than go, so that they are the ones to name. */
const leavesFew = ({ candidates, eliminations }: Step): boolean =>
  digitsOf(candidates.filter(({ role }) => role === "extra")).length <=
  Math.max(2, digitsOf(eliminations).length);

function keyOf(step: Step): string {
  const { technique, variant, cells, clues, digits, ways } = step;
  const { rule } = clues?.[0] ?? {};
  if (technique === "clue-single" && digits.length === 1) return "clue-single.only";
  if (variant === "after-eliminations") return `${technique}.plain`;
  if (variant === "repeat") return "repeat";
  if (technique === "pair-fit") return `pair-fit.${leavesFew(step) ? "leaves" : "lacks"}`;
  if (technique === "pair-digits" && /whisper|black-dot/.test(rule!)) return `pair-digits.${rule}`;
  if (/clue-(fit|clash)/.test(technique) && ways) return `${technique}.listed`;
  if (technique === "diagonal-sum") return "diagonal-sum.plain";
  if (technique !== "arrow-sum") return `${technique}.${variant}`;
  const circle = cellName(clues![0]!.cells[0]!);
  const isAboutCircle = cells.some((cell) => cell.role === "pattern" && cellName(cell) === circle);
  return `${technique}.${isAboutCircle ? "circle" : "shaft"}.${variant}`;
}

/** Such as "1 + 2 + 3 = 6", or "6" alone. */
function writtenOut(addends: number[] = []): string {
  const sum = addends.reduce((sum, digit) => sum + digit, 0);
  return addends.length > 1 ? `${addends.join(" + ")} = ${sum}` : `${sum}`;
}

/** One candidate that spoils a sum, worked out. */
function triedWords({ arithmetic, variant, eliminations }: Step, t: Translate): string[] {
  const { tried = [] } = arithmetic ?? {};
  if (tried.length < 2) return [];
  const params = { digit: symbol(tried[0], t), cell: cellName(eliminations[0]!) };
  return [t(`deductions.tried.${variant}`, { ...params, sum: writtenOut(tried) })];
}

/** Whether its sentences go through one of its eliminations, and there are others. */
function hasOthers(step: Step): boolean {
  const { eliminations, arithmetic } = step;
  const isByExample = /^repeat|^clue-(fit|clash)\.(plain|with-cell)/.test(keyOf(step));
  return eliminations.length > 1 && (isByExample || (arithmetic?.tried?.length ?? 0) > 1);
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

function reasonOf(step: Step, t: Translate): string {
  const { clues = [], arithmetic, candidates, eliminations } = step;
  const marked = (role: string) => candidates.filter((candidate) => candidate.role === role);
  const [size, length] = [t.shape?.size ?? 9, clues[0]?.cells.length ?? 0];
  return t(`deductions.why.${keyOf(step)}`, {
    ...paramsOf(step, t),
    allowed: spanned(step.digits, t, "or"),
    left: spanned(digitsOf(marked("extra")), t, "or"),
    lost: spanned(digitsOf(eliminations), t, "or"),
    twins: list(marked("on").map(cellName), t),
    addends: writtenOut(arithmetic?.addends),
    clue: clues[0] ? clueName(clues[0], t) : "",
    lastClue: clues[0] ? clueName(clues.at(-1)!, t) : "",
    clues: namesOf(step, t),
    length,
    bulb: symbol(Math.max(1, size + 1 - length), t),
    tip: symbol(Math.min(size, length), t),
    bound: symbol(arithmetic?.total, t),
    last: symbol(size, t),
    terms: addedUp(arithmetic?.times?.map((times, at) => ({ ...step.cells[at]!, times })) ?? []),
  });
}

/** Why a step of one of the techniques for clues holds. */
export function clueWords(step: Step, t: Translate): string[] {
  const ways = waysWords(step, t);
  const why = [
    ...(/^pair-|single$/.test(step.technique) ? ruleWords(step, t) : []),
    reasonOf(step, t),
    ...triedWords(step, t),
    ...(hasOthers(step) ? [t("deductions.likewise")] : []),
  ];
  // These two argue from the ways, where the others arrive at them.
  return /^clue-(digit|blocked)$/.test(step.technique) ? [...ways, ...why] : [...why, ...ways];
}

/** How the green cell stands to its signs. A sign's first cell is the greater. */
function sideOf({ clues, placements: [placed] }: Step): string {
  const sides = distinct(clues!.map(({ cells }) => cellName(cells[0]!) === cellName(placed!)));
  return sides.length > 1 ? "between" : sides[0] ? "greater" : "smaller";
}

/** For the simplest of these steps, words with no coordinates. */
export function plainClueWords(step: Step, inBase: string, t: Translate): string | undefined {
  const { technique, variant, clues = [], placements, arithmetic } = step;
  const hasSigns = clues.every(({ rule }) => rule === "greater");
  const say = (key: string) =>
    t(`deductions.plain.${key}`, {
      inBase,
      digit: symbol(placements[0]?.digit, t),
      bound: symbol(arithmetic?.total, t),
      last: symbol(t.shape?.size ?? 9, t),
    });
  const withRule = (...texts: string[]) => sentences([...ruleWords(step, t), ...texts], t);
  if (technique === "clue-single") return hasSigns ? say(sideOf(step)) : withRule(say("single"));
  if (technique === "clue-hidden-single")
    return hasSigns ? sentences([say("hiddenBySigns")], t) : withRule(say("hidden"));
  if (technique === "greater-sign") return sentences([say(`sign.${variant}`), say("crossed")], t);
  if (technique === "pair-digits") return withRule(reasonOf(step, t), say("crossed"));
  if (technique === "pair-fit") return withRule(say("partnerless"));
  return technique === "marked-digits" ? withRule(say("crossed")) : undefined;
}
