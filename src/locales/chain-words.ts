// The sentences that go with a step's links, sets and inferences, one for each.
import { type AreaKind, CLASSIC } from "ninedots-sudoku/game";
import type { Step } from "ninedots-sudoku/variants";
import {
  capitalised,
  cellName,
  clueName,
  distinct,
  groupName,
  inUnits,
  list,
  setNameIn,
} from "./phrases.ts";
import { addedUp, symbol, symbols, type Translate } from "./phrases.ts";

type Link = Step["links"][number];
type Inference = Step["chains"][number][number];

export const isAlternating = ({ links }: Step): boolean => links[0]?.within !== undefined;

const endsOf = ({ from, to }: Link, t: Translate) => ({
  from: groupName(from),
  to: groupName(to),
  digit: symbol(to[0]!.digit, t),
});

/** For a skyscraper and its relatives, whose strong links each have a unit. */
export const strongLinkWords = (step: Step, t: Translate): string[] =>
  step.links.map((link, i) =>
    t(`teacher.link.${link.strong ? "strong" : "weak"}`, {
      ...endsOf(link, t),
      inUnit: link.strong ? inUnits([step.units[i / 2]!], t) : "",
    }),
  );

export const setWords = ({ sets = [] }: Step, t: Translate): string[] =>
  sets.map(({ cells, digits }, index) =>
    t("teacher.link.set", {
      name: setNameIn(index, t),
      cells: list(cells.map(cellName), t),
      digits: symbols(digits, t),
    }),
  );

/** What ties each almost locked set to the next, or to a blossom's stem. */
export const tieWords = ({ technique, links, sets = [] }: Step, t: Translate): string[] =>
  links.map((link, i) =>
    t(`teacher.link.${technique === "death-blossom" ? "petal" : "tie"}`, {
      ...endsOf(link, t),
      first: setNameIn(i, t),
      second: setNameIn((i + 1) % sets.length, t),
    }),
  );

/** The assumption, and then what each link makes of it. */
export function alternatingWords({ links, clues }: Step, t: Translate): string[] {
  const follow = (link: Link) => {
    const within = link.within!;
    const { kind, index } = "index" in within ? within : { kind: undefined, index: 0 };
    if (kind === "clue") {
      const { to: cell, digit: digits } = endsOf(link, t);
      return t("deductions.chain.off", { cell, digits, clue: clueName(clues![index]!, t) });
    }
    const unit = kind === "set" ? undefined : kind;
    return t(`teacher.follow.${link.strong ? "on" : "off"}.${unit ? "unit" : within.kind}`, {
      ...endsOf(link, t),
      inUnit: unit ? inUnits([{ kind: unit, index }], t) : "",
      name: setNameIn(index, t),
    });
  };
  const { from } = links[0]!;
  const start = t("teacher.follow.start", {
    from: groupName(from),
    digit: symbol(from[0]!.digit, t),
  });
  return [start, ...links.map(follow)].map(capitalised);
}

/** Each line of reasoning of a chain technique, a sentence for each inference. Otherwise empty. */
export function chainWords(step: Step, t: Translate): string[][] {
  if (isAlternating(step)) return [alternatingWords(step, t)];
  const lines = step.chains.map((chain) => chain.map((one) => inferenceWords(one, chain, step, t)));
  // Both halves of a contradiction grow from one assumption, and read best as one story.
  return step.variant === "contradiction" ? [distinct(lines.reverse().flat())] : lines;
}

export function inferenceWords(
  inference: Inference,
  chain: Inference[],
  { clues }: Step,
  t: Translate,
): string {
  const { reason, on, clue, total, unit, pair, without = [inference.digit] } = inference;
  const cause = chain[inference.because[0] ?? 0]!;
  const params = {
    cell: cellName(inference),
    digit: symbols(without, t, "or"),
    from: cellName(cause),
    other: symbol(cause.digit, t),
  };
  const say = (key: string, more = {}) =>
    capitalised(t(`teacher.chain.${key}`, { ...params, ...more }));
  if (total) {
    const [inBase, terms] = [inUnits(total.units, t), addedUp(total.terms)];
    const key = `deductions.chain.${on ? "totalOn" : "totalOff"}`;
    return capitalised(t(key, { ...params, inBase, terms, sum: total.sum }));
  }
  if (unit) return t("deductions.chain.seesAll", { ...params, inUnit: inUnits([unit], t) });
  if (pair) return t("deductions.chain.seesPair", { ...params, pair: list(pair.map(cellName), t) });
  if (clue !== undefined) {
    const key = reason === "clue-digit" ? "held" : on ? "on" : "off";
    const { cell, digit: digits } = params;
    return capitalised(
      t(`deductions.chain.${key}`, { cell, digits, clue: clueName(clues![clue]!, t) }),
    );
  }
  if (reason === "assumed" || reason === "cell") return say(`${reason}.${on ? "on" : "off"}`);
  const { areas, size } = t.shape ?? CLASSIC;
  const own = areas.filter(({ kind }) => kind === reason).map(({ cells }) => cells);
  if (own.length === 0) return say("technique", { technique: t(`teacher.names.${reason}`) });
  // The middle cell lies on both diagonals, so the cause tells which is meant.
  const holding = (...ends: Inference[]) =>
    own.findIndex((cells) => ends.every(({ row, col }) => cells.includes(row * size + col)));
  const index = Math.max(holding(inference, cause), holding(inference));
  return say(`unit.${on ? "on" : "off"}`, {
    inUnit: inUnits([{ kind: reason as AreaKind, index }], t),
  });
}
