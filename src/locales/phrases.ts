// The parts that the teacher's sentences are made of: cells, digits, units and lists of them.
import type { Candidate } from "ninedots-sudoku";
import { cellName, lineOf, setName, type Shape } from "ninedots-sudoku/game";
import type { Step } from "ninedots-sudoku/variants";

/** Looks up a text and fills in its `{placeholders}`. Every key begins with `teacher.` or `deductions.`. */
export interface Translate {
  (key: string, params?: Record<string, string | number>): string;
  /** What stands for a digit, if not its figure or letter. */
  symbolOf?: (digit: number) => string;
  /** The board that is spoken of, if it is not the classic one. */
  shape?: Shape;
}

type Cell = Pick<Candidate, "row" | "col">;
type Unit = Pick<Step["units"][number], "kind" | "index">;

export const groupName = (group: Cell[]) => group.map(cellName).join("/");
export const distinct = <T>(items: T[]) => [...new Set(items)];
const ascending = (numbers: number[]) => distinct(numbers).sort((a, b) => a - b);
export const digitsOf = (candidates: Candidate[]) => ascending(candidates.map((c) => c.digit));
export const symbol = (digit: number | undefined, t: Translate) =>
  digit === undefined ? "" : (t.symbolOf?.(digit) ?? lineOf([digit]));
export const symbols = (digits: number[], t: Translate, last?: "or") =>
  list(
    ascending(digits).map((digit) => symbol(digit, t)),
    t,
    last,
  );

/** The same, but a long run is told by its ends, as in "3 to 9". */
export function spanned(digits: number[], t: Translate, last?: "or"): string {
  const all = ascending(digits);
  const isRun = all.length > 3 && all.at(-1)! - all[0]! === all.length - 1 && !t.symbolOf;
  if (!isRun) return symbols(all, t, last);
  return t("deductions.span", { first: symbol(all[0], t), last: symbol(all.at(-1), t) });
}

/** A sentence may begin with a phrase such as "in row 3". A cell's name keeps its small r. */
export const capitalised = (text: string) =>
  /^r\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);

export function list(items: (string | number)[], t: Translate, last: "and" | "or" = "and") {
  const join = (first: string, second: string, i: number) =>
    t(`teacher.list.${i === items.length - 1 ? last : "comma"}`, { first, second });
  return items.length === 0 ? "" : items.map(String).reduce(join);
}

export const sentences = (texts: string[], t: Translate) =>
  texts.map(capitalised).reduce((first, second) => t("teacher.list.sentences", { first, second }));

/** Such as "in row 3", or "in columns 1, 5 and 8". */
export function inUnits(units: Unit[], t: Translate): string {
  const phrases = distinct(units.map((unit) => unit.kind)).map((kind) => {
    const numbers = units.filter((unit) => unit.kind === kind).map((unit) => unit.index + 1);
    if (kind === "diagonal") {
      // A puzzle may have either diagonal alone.
      const falls = (index: number) => t.shape?.cellsOf({ kind, index }).includes(0) ?? index === 0;
      const ways = numbers.map((number) => t(`teacher.in.diagonal.${falls(number - 1) ? 1 : 2}`));
      return list(ways, t);
    }
    if (!/row|column|box|region/.test(kind)) return t(`teacher.in.${kind}`);
    const ordinals = ascending(numbers).map((number) => t("teacher.in.number", { number }));
    return t(`teacher.in.${kind}.${numbers.length === 1 ? "one" : "many"}`, {
      numbers: list(ordinals, t),
    });
  });
  return list(phrases, t);
}

type LitClue = Required<Step>["clues"][number];

/** Such as "r1c1–r1c2". */
export function endsOf({ rule, cells }: LitClue): string {
  const ends = distinct([cells[0], /cage|one-of/.test(rule) ? cells[0] : cells.at(-1)]);
  return ends.map((cell) => cell && cellName(cell)).join("–");
}

/** Such as "the white dot at r1c1–r1c2". */
export const clueName = (clue: LitClue, t: Translate): string =>
  t(`deductions.clue.${clue.rule}`, { at: endsOf(clue) });

/** Such as "2 × r1c1 + r1c2 − r2c2". */
export function addedUp(terms: { row: number; col: number; times: number }[]): string {
  const signed = terms.map((term) => {
    const factor = Math.abs(term.times) > 1 ? `${Math.abs(term.times)} × ` : "";
    return `${term.times < 0 ? "−" : "+"} ${factor}${cellName(term)}`;
  });
  return signed.join(" ").replace(/^\+ /, "");
}

export const setNameIn = (index: number, t: Translate) => setName(index, t.shape?.size);

export { cellName };
