import type { Candidate, CellRole, Inference, UnitRole } from "ninedots-sudoku";
import { lineOf, type Shape } from "ninedots-sudoku/game";
import type { Hint, Rating, Step } from "ninedots-sudoku/variants";

/** Looks up a text and fills in its `{placeholders}`. Every key begins with `teacher.`. */
export interface Translate {
  (key: string, params?: Record<string, string | number>): string;
  /** What stands for a digit, if not its figure or letter. */
  symbolOf?: (digit: number) => string;
}

/** The texts that speak of boxes, of nine digits or of a figure's plural, and when they will not do. */
const REWORDED: [RegExp, (shape: Shape, hasSymbols: boolean) => boolean][] = [
  [/names\.hidden-single-box/, ({ jigsaw }) => jigsaw],
  [
    /why\.naked-single\.plain/,
    (shape) => shape.jigsaw || shape.diagonals || shape.cages.length > 0,
  ],
  [/why\.hidden-single\.plain/, (_, hasSymbols) => hasSymbols],
  [/lessons\.naked-single/, (shape) => shape.size !== 9 || shape.jigsaw || shape.diagonals],
  [/lessons\.(hidden-single-box|pointing|claiming)/, ({ jigsaw }) => jigsaw],
];

/** The words for steps on a board of any kind. */
export function forShape(t: Translate, shape: Shape, symbolOf?: Translate["symbolOf"]): Translate {
  const translate: Translate = (key, params) => {
    const reworded = REWORDED.some(([keys, when]) => keys.test(key) && when(shape, !!symbolOf));
    return t(reworded ? key.replace(".", ".reworded.") : key, params);
  };
  return Object.assign(translate, { symbolOf });
}

type Cell = Pick<Candidate, "row" | "col">;
type Unit = Pick<Step["units"][number], "kind" | "index">;

const cellName = ({ row, col }: Cell) => `r${row + 1}c${col + 1}`;
const groupName = (group: Cell[]) => group.map(cellName).join("/");
const distinct = <T>(items: T[]) => [...new Set(items)];
const ascending = (numbers: number[]) => distinct(numbers).sort((a, b) => a - b);
const digitsOf = (candidates: Candidate[]) => ascending(candidates.map((c) => c.digit));
const symbol = (digit: number | undefined, t: Translate) =>
  digit === undefined ? "" : (t.symbolOf?.(digit) ?? lineOf([digit]));
const symbols = (digits: number[], t: Translate, last?: "or") =>
  list(
    ascending(digits).map((digit) => symbol(digit, t)),
    t,
    last,
  );

/** A sentence may begin with a phrase such as "in row 3". A cell's name keeps its small r. */
const capitalised = (text: string) =>
  /^r\d/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);

function list(items: (string | number)[], t: Translate, last: "and" | "or" = "and") {
  const join = (first: string, second: string, i: number) =>
    t(`teacher.list.${i === items.length - 1 ? last : "comma"}`, { first, second });
  return items.length === 0 ? "" : items.map(String).reduce(join);
}

const sentences = (texts: string[], t: Translate) =>
  texts.map(capitalised).reduce((first, second) => t("teacher.list.sentences", { first, second }));

/** Such as "in row 3", or "in columns 1, 5 and 8". */
function inUnits(units: Unit[], t: Translate): string {
  const phrases = distinct(units.map((unit) => unit.kind)).map((kind) => {
    const numbers = units.filter((unit) => unit.kind === kind).map((unit) => unit.index + 1);
    if (kind === "cage") return t("teacher.in.cage");
    if (kind === "diagonal")
      return list(
        numbers.map((way) => t(`teacher.in.diagonal.${way}`)),
        t,
      );
    const ordinals = ascending(numbers).map((number) => t("teacher.in.number", { number }));
    return t(`teacher.in.${kind}.${numbers.length === 1 ? "one" : "many"}`, {
      numbers: list(ordinals, t),
    });
  });
  return list(phrases, t);
}

export const techniqueName = (technique: Rating["technique"], t: Translate): string =>
  t(`teacher.names.${technique}`);

/** A short lesson. There is one for each technique rated up to 4.5. */
export const lessonWords = (technique: Step["technique"], t: Translate): string =>
  t(`teacher.lessons.${technique}`);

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
  const pivots = step.cells.filter((cell) => cell.role === "pivot");
  const cells = pivots.length > 0 ? pivots : step.cells.filter((cell) => cell.role !== "witness");
  return t("teacher.look.cells", { cells: list(cells.map(cellName), t) });
}

/** Why a step holds and what follows, in a few sentences. `chainWords` has a chain's details. */
export function stepWords(step: Step, t: Translate): string {
  const why = t(`teacher.why.${reasonKey(step)}`, paramsOf(step, t));
  return sentences(
    [...linkWords(step, t), why, ...combinationWords(step, t), conclusion(step, t)],
    t,
  );
}

/** The same for any hint, mistakes included. It names the cells, but not their right digits. */
export function hintWords(hint: Hint, t: Translate): string {
  if (hint.kind === "step") return stepWords(hint, t);
  if (!("mistakes" in hint)) return t(`teacher.hint.${hint.kind}`);
  return t(`teacher.hint.${hint.kind}.${hint.mistakes.length === 1 ? "one" : "many"}`, {
    cells: list(hint.mistakes.map(cellName), t),
  });
}

/** Each line of reasoning of a chain technique, a sentence for each inference. Otherwise empty. */
export function chainWords(step: Step, t: Translate): string[][] {
  const lines = step.chains.map((chain) => chain.map((one) => inferenceWords(one, chain, t)));
  // Both halves of a contradiction grow from one assumption, and read best as one story.
  return step.variant === "contradiction" ? [distinct(lines.reverse().flat())] : lines;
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
  [/^unique/, "unique"],
  [/^aligned/, "aligned"],
  [/cycle$/, "cycle"],
  [/chain$/, "chain"],
  [/nishio|chains/, "forcing"],
];

const familyOf = ({ technique }: Step) =>
  FAMILIES.find(([pattern]) => pattern.test(technique))?.[1] ?? technique;

function reasonKey(step: Step): string {
  if (
    step.technique === "cage-clash" &&
    step.cells.filter(({ role }) => role === "witness").length > 1
  ) {
    return "cage-clash.cage";
  }
  const witnesses = step.cells.filter((cell) => cell.role === "witness").length;
  const alone = step.variant === "plain" && familyOf(step) === "hidden-single" && witnesses === 1;
  return `${familyOf(step)}.${alone ? "one-witness" : step.variant}`;
}

function paramsOf(step: Step, t: Translate): Record<string, string | number> {
  const cells = (role: CellRole) => step.cells.filter((cell) => cell.role === role).map(cellName);
  const marked = (role: string) => step.candidates.filter((candidate) => candidate.role === role);
  const inRole = (role: UnitRole) =>
    inUnits(
      step.units.filter((unit) => unit.role === role),
      t,
    );
  const statement = (one: (Candidate & { on: boolean }) | undefined) =>
    one ? t(`teacher.is.${one.on ? "on" : "off"}`, { cell: cellName(one), digit: one.digit }) : "";
  const [result] = [...step.placements, ...step.eliminations];
  const inHelpers = marked("pattern").filter((c) => cells("helper").includes(cellName(c)));
  const chain = step.chains[0] ?? [];
  const clash = chain.at(-1);
  return {
    cell: cellName(result!),
    digit: symbol(result!.digit, t),
    digits: symbols(step.digits, t),
    digitsOr: symbols(step.digits, t, "or"),
    total: step.arithmetic?.total ?? "",
    sum: String(step.arithmetic?.sum ?? "").replace("-", "−"),
    added: cells("pattern").join(" + "),
    subtracted: cells("helper").join(" − "),
    holders: list(distinct(marked("pattern").map(cellName)), t, "or"),
    struck: list(
      step.eliminations.map((one) => statement({ ...one, on: true })),
      t,
      "or",
    ),
    x: symbol(step.digits.at(step.digits.length > 3 ? -2 : 0), t),
    y: symbol(step.digits[1], t),
    z: symbol(step.digits.at(-1), t),
    count: cells("pattern").length,
    cells: list(cells("pattern"), t),
    cellsOr: list(cells("pattern"), t, "or"),
    first: cells("pattern")[0] ?? "",
    second: cells("pattern")[1] ?? "",
    loop: list([...cells("pattern"), ...cells("extra")].sort(), t),
    pivot: list(cells("pivot"), t, "or"),
    witnesses: list(cells("witness"), t),
    helpers: list(cells("helper"), t),
    helperDigits: symbols([...digitsOf(inHelpers), ...setDigits(step)], t),
    extraCells: list(distinct(marked("extra").map(cellName)), t, "or"),
    extraDigits: symbols(digitsOf(marked("extra")), t, "or"),
    locked: (step.links[0]?.from[0] ?? marked("pattern")[0])?.digit ?? "",
    inBase: inRole("base"),
    inCover: inRole("cover"),
    inTarget: inRole("target"),
    assumption: statement(chain[0]),
    assumed: chain[0]?.digit ?? "",
    outcome: statement(clash),
    clashCell: clash ? cellName(clash) : "",
    clashDigit: clash?.digit ?? "",
  };
}

/** The digits that the cells of a rectangle or BUG bring to a set with its helpers. */
const setDigits = (step: Step) =>
  step.variant === "type-3-hidden"
    ? step.digits
    : digitsOf(step.candidates.filter((candidate) => candidate.role === "extra"));

function linkWords(step: Step, t: Translate): string[] {
  if (familyOf(step) !== "strong-links") return [];
  return step.links.map(({ from, to, strong }, i) =>
    t(`teacher.link.${strong ? "strong" : "weak"}`, {
      from: groupName(from),
      to: groupName(to),
      digit: from[0]!.digit,
      inUnit: strong ? inUnits([step.units[i / 2]!], t) : "",
    }),
  );
}

/** The ways to make a cage's sum, where the step turns on them. */
function combinationWords({ technique, arithmetic }: Step, t: Translate): string[] {
  const sets = arithmetic?.combinations;
  if (!sets || technique === "cage-remainder") return [];
  const ways = sets.map((digits) => digits.map((digit) => symbol(digit, t)).join("+"));
  const key = technique === "cage-combinations" ? "all" : "left";
  return [t(`teacher.combinations.${key}`, { ways: list(ways, t, "or") })];
}

function conclusion({ placements: [placed], eliminations }: Step, t: Translate): string {
  if (placed)
    return t("teacher.so.place", { cell: cellName(placed), digit: symbol(placed.digit, t) });
  const digitsByCells = new Map<string, number[]>();
  for (const digit of digitsOf(eliminations)) {
    const cells = list(eliminations.filter((c) => c.digit === digit).map(cellName), t);
    digitsByCells.set(cells, [...(digitsByCells.get(cells) ?? []), digit]);
  }
  const parts = [...digitsByCells].map(([cells, digits]) =>
    t("teacher.so.from", { cells, digits: symbols(digits, t) }),
  );
  const removals = parts.reduce((first, second) => t("teacher.list.also", { first, second }));
  return t("teacher.so.remove", { removals });
}

function inferenceWords(inference: Inference, chain: Inference[], t: Translate): string {
  const { reason, row, col, digit, on } = inference;
  const cause = chain[inference.because[0] ?? 0]!;
  const params = { cell: cellName(inference), digit, from: cellName(cause), other: cause.digit };
  const say = (key: string, more = {}) =>
    capitalised(t(`teacher.chain.${key}`, { ...params, ...more }));
  if (reason === "assumed" || reason === "cell") return say(`${reason}.${on ? "on" : "off"}`);
  if (reason !== "row" && reason !== "column" && reason !== "box") {
    return say("technique", { technique: techniqueName(reason, t) });
  }
  const index = { row, column: col, box: row - (row % 3) + Math.floor(col / 3) }[reason];
  return say(`unit.${on ? "on" : "off"}`, { inUnit: inUnits([{ kind: reason, index }], t) });
}
