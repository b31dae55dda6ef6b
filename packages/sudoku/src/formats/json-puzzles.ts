// Finds the puzzles in parsed JSON: grids, a `Variant`, another program's data, or any of those
// within lists and objects. A field that may be a rule is never passed over.
import type { Size } from "../geometry/cells.ts";
import { describes, isSet, mayBeRule } from "../rules/fields.ts";
import { isPuzzleText, readText, textOf } from "../puzzle/sudoku.ts";
import { RULES, type Variant } from "../rules/table.ts";
import { badCell, isCellText, readRun } from "./parts/cells.ts";
import type { Entry, Reading } from "./parts/entry.ts";
import { givensIn, OTHER_SIZES } from "./layouts/other-sizes.ts";
import { toPlainText } from "./lines.ts";
import { attempt, otherRule } from "./parts/fault.ts";
import { readingOfVariant, readUnpacked } from "./links/setters.ts";
import type { Unpacked } from "./links/unpack.ts";
import type { Fields } from "./parts/fields.ts";
import { ParseError } from "./parts/parse-error.ts";
import { continues } from "./parts/progress.ts";
import { givensOf, withOneNumberAsBlank } from "./parts/row.ts";

/** A value as it was met. It has `items`, `fields` or `text`. */
export interface JsonNode {
  line: number;
  column?: number;
  items?: JsonNode[];
  fields?: Map<string, JsonNode>;
  text?: string;
  quoted?: boolean;
  /** Whether puzzles in it have been read and forgotten already. */
  handedOn?: boolean;
}

const PUZZLE_KEY = /^(puzzles?|quiz(zes)?|grids?|boards?|sudokus?|givens|cells)$/i;
/** These may look like a grid, but are none. */
const NO_GRID_KEY = /region|cage|colou?r/i;
const LONGEST_ROW = 27;
const WORDS: Fields = { true: true, false: false, null: null, None: null, nil: null };

/** Source code has escapes that JSON lacks. */
function unescaped(text: string): string {
  try {
    return text.includes("\\") ? JSON.parse(`"${text}"`) : text;
  } catch {
    return text;
  }
}

function valueOf({ items, fields, text = "", quoted }: JsonNode): unknown {
  if (items) return items.map(valueOf);
  if (fields) return Object.fromEntries([...fields].map(([key, node]) => [key, valueOf(node)]));
  if (quoted) return unescaped(text);
  return Object.hasOwn(WORDS, text) ? WORDS[text] : Number(text);
}

function cellTextOf({ text = "", quoted }: JsonNode): string {
  if (quoted) return toPlainText(text).replace(/\\[nrt]|\s/g, "");
  return text.length === 1 ? text : WORDS[text] === null ? "." : text.replace(/^(\d)\.0$/, "$1");
}

const isRowText = (node: JsonNode, list: JsonNode[]) =>
  !!node.quoted && [9, list.length].includes(cellTextOf(node).length) && list.length > 1;

/** Whether an item is a puzzle, or holds some, as against a cell or a row. */
function isWhole(item: JsonNode, _: number, list: JsonNode[]): boolean {
  const { items, fields, quoted } = item;
  if (!items)
    return !!fields || (!!quoted && cellTextOf(item).length > 9 && !isRowText(item, list));
  return (
    items.length > LONGEST_ROW ||
    items.some((one) => one.text === undefined || isRowText(one, items))
  );
}

const badShape = ({ line }: JsonNode) => new ParseError("json-shape", {}, line);

/** A list of cells, or of rows. */
function gridOf(list: JsonNode): string | ParseError {
  const items = list.items!;
  const rows = items.map((item) =>
    isRowText(item, items) ? [...cellTextOf(item)].map((text) => ({ ...item, text })) : item.items,
  );
  const nodes = rows[0] ? rows.flatMap((row) => row ?? []) : items;
  const cells = withOneNumberAsBlank(nodes.map(cellTextOf));
  const size = rows[0] ? rows.length : Math.sqrt(cells.length);
  if (OTHER_SIZES.includes(size) && rows.every((row) => (row?.length ?? size) === size)) {
    return (cells.length === size * size && givensIn(cells, size as Size)) || badShape(list);
  }
  const stray = cells.findIndex((cell) => cell.length > 1 || !isCellText(cell));
  if (stray >= 0) {
    const { line, column } = nodes[stray]!;
    return badCell(cells[stray]!, { text: "", line }, column);
  }
  const short = rows.findIndex((row) => row && row.length !== 9);
  if (short >= 0)
    return new ParseError("row-length", { count: rows[short]!.length }, items[short]!.line);
  return cells.length === 81 && rows.every((row) => !row === !rows[0])
    ? givensOf(cells)
    : badShape(list);
}

function textEntry(node: JsonNode): string | ParseError {
  if (!node.quoted) return badShape(node);
  const whole = unescaped(node.text!);
  const text = /-[ot][{[]"/.test(whole) ? whole : cellTextOf(node);
  const isOtherKind = !/^[^-]{81}$/.test(text) && isPuzzleText(text);
  return isOtherKind ? textOf(readText(text)) : readRun(text, { text, line: node.line });
}

function programOf(fields: Map<string, JsonNode>): Unpacked["program"] | undefined {
  const hasCellObjects = (key: string) => fields.get(key)?.items?.[0]?.items?.[0]?.fields;
  if (fields.has("givenDigits") || fields.has("givenConstraints")) return "sudoku.coach";
  if (fields.has("formatVersion") && fields.get("puzzle")?.fields) return "sudoku-maker";
  if (hasCellObjects("grid") && fields.has("size")) return "f-puzzles";
  return hasCellObjects("cells") && "sudokupad";
}

/** Undefined unless the object is one program's whole description of a puzzle, ours included. */
function describedPuzzle(node: JsonNode): (() => Reading) | undefined {
  const fields = node.fields!;
  const program = programOf(fields);
  if (program) return () => readUnpacked({ program, data: valueOf(node) as Fields });
  // Many a file gives the number of its givens as `clues`.
  if (fields.get("clues")?.text !== undefined) fields.delete("clues");
  const hasRule = (name: string) => fields.has(name) && isSet(valueOf(fields.get(name)!));
  const isVariant = fields.has("size") && fields.get("givens")?.quoted;
  if (!isVariant && !Object.keys(RULES).some(hasRule)) return undefined;
  const givens = fields.get("givens")?.quoted && {
    givens: toPlainText(fields.get("givens")!.text!),
  };
  return () => readingOfVariant({ ...(valueOf(node) as Variant), ...givens });
}

const puzzlesAmong = (entries: Entry[]) =>
  entries.flatMap((entry) => (entry instanceof ParseError ? [] : entry.puzzle));

function entriesInObject(node: JsonNode, meant: boolean): Entry[] {
  const described = describedPuzzle(node);
  if (described) return attempt(described, node.line);
  const members = [...node.fields!].filter(([key]) => !describes(key));
  const named = members.filter(
    ([key, { text, quoted }]) => PUZZLE_KEY.test(key) && (quoted || !text),
  );
  const searched = members.filter((member) => !named.includes(member));
  const finds = searched.map(([key, value]) =>
    NO_GRID_KEY.test(key) ? [] : entriesIn(value, false),
  );
  let entries = named.flatMap(([, value]) => entriesIn(value, meant));
  if (entries.length === 0) entries = finds.flat();

  // Within one object, a later state of a puzzle is not another puzzle, and no rule either.
  const puzzles = puzzlesAmong(entries);
  const isLater = (grid: string, at: number) =>
    puzzles.some((other, first) => (other === grid ? first < at : continues(grid, other)));
  const isKnown = (found: Entry[]) =>
    found.length > 0 &&
    (named.length === 0 || puzzlesAmong(found).every((grid) => isLater(grid, Infinity)));
  const rule = searched.find(([, value], at) => !isKnown(finds[at]!) && mayBeRule(valueOf(value)));
  if (rule && puzzles.length > 0) return [otherRule(rule[0]).at(node.line)];
  if (named.length > 0 || entries.length > 9) return entries;
  return entries.filter((entry, at) => entry instanceof ParseError || !isLater(entry.puzzle, at));
}

/**
 * With `meant`, it stands where a puzzle should, and a fault in it is reported. Otherwise it is
 * only searched, and nothing but a 9 × 9 with some givens or a described puzzle counts.
 */
export function entriesIn(node: JsonNode, meant = true): Entry[] {
  const { items, fields, line, handedOn } = node;
  if (fields || (items && (handedOn || items.some(isWhole)))) {
    const entries =
      items?.flatMap((item) => entriesIn(item, meant)) ?? entriesInObject(node, meant);
    const isShapeless = entries.every(
      (one) => one instanceof ParseError && one.code === "json-shape",
    );
    if (!isShapeless) return entries;
    return meant && !handedOn ? [badShape(node)] : [];
  }
  // Most of what is searched is far too short, and an error costs much more to make than this.
  const mayBeGrid = items ? [9, 81].includes(items.length) : node.text!.length >= 81;
  if (!meant && !mayBeGrid) return [];
  const result = items ? gridOf(node) : textEntry(node);
  if (typeof result !== "string") return meant ? [result] : [];
  return meant || (result.length >= 81 && /\d/.test(result)) ? [{ puzzle: result, line }] : [];
}

export const holdsPuzzle = (node: JsonNode): boolean => entriesIn(node, false).length > 0;
