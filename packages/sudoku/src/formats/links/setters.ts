// The puzzle in the data of f-puzzles, SudokuPad and sudoku.coach, from a link or as plain JSON.
// A puzzle without one of its rules is a different puzzle, so each that we lack is refused by name.
import { boxesOf } from "../../geometry/cells.ts";
import { lineOf } from "../../geometry/digits.ts";
import { isSet, unknownRuleIn } from "../../rules/fields.ts";
import { textOf, validate } from "../../puzzle/sudoku.ts";
import type { Cage } from "../../rules/cages.ts";
import { RULES, type Variant } from "../../rules/table.ts";
import { withDots } from "../parts/cells.ts";
import type { Reading } from "../parts/entry.ts";
import { maskOf, readingOf } from "../parts/progress.ts";
import { damaged, otherRule, requireNine, requireSize } from "./fault.ts";
import { fieldsOf, listOf, type Fields, type Unpacked } from "./unpack.ts";

export function readingOfVariant(variant: Variant): Reading {
  const unknown = unknownRuleIn(variant, RULES);
  if (unknown !== undefined) throw otherRule(unknown);
  return { puzzle: textOf(validate(variant)) };
}

export const regionNames = (regions: readonly number[]): string =>
  String.fromCharCode(...regions.map((region) => 97 + region));

/** Whatever is not known to be harmless may be a rule that was invented since. */
function refuseOthers(fields: Fields, harmless: RegExp): void {
  const key = Object.keys(fields).find((name) => !harmless.test(name) && isSet(fields[name]));
  if (key !== undefined) throw otherRule(key);
}

/** Rules in words or in the colours of cells cannot be understood, so they leave a doubt. */
function withDoubt(reading: Reading, words: unknown, isColoured = false): Reading {
  if (!isSet(words) && !isColoured) return reading;
  const named = /knight|king's|consecutive|disjoint|diagonal/i.exec(JSON.stringify(words ?? ""));
  const doubt = named?.[0].toLowerCase() ?? (isColoured ? "coloured cells" : "written rules");
  return { ...reading, doubt };
}

function rowsOf(grid: unknown): Fields[][] {
  const rows = listOf(grid).map((row) => listOf(row).map(fieldsOf));
  if (rows.length === 0 || rows.some((row) => row.length !== rows.length)) throw damaged();
  return rows;
}

function numberIn(value: unknown, most: number): number {
  const number = typeof value === "object" ? (isSet(value) ? NaN : 0) : Number(value ?? 0);
  if (Number.isInteger(number) && number >= 0 && number <= most) return number;
  throw damaged();
}

const notesIn = (cells: Fields[], key: string) =>
  cells.map((cell) => maskOf(listOf(cell[key]).filter((note) => typeof note !== "object")));

function cageOf({ cells, value }: Fields, size: number): Cage {
  if (!/^\s*\d+\s*$/.test(typeof value === "object" ? "" : String(value))) {
    throw otherRule("cages without a sum");
  }
  const cellOf = (name: unknown) => {
    const place = /^R(\d+)C(\d+)$/i.exec(typeof name === "string" ? name : "") ?? [];
    const [row, column] = [Number(place[1]) - 1, Number(place[2]) - 1];
    if (!(row >= 0 && row < size && column >= 0 && column < size)) throw damaged();
    return row * size + column;
  };
  return { sum: Number(value), cells: listOf(cells).map(cellOf) };
}

/** Setters keep notes such as "title: …" in cages that have no cells. */
const withCells = (cages: unknown) =>
  listOf(cages)
    .map(fieldsOf)
    .filter(({ cells }) => isSet(cells));

function notesInCages(cages: unknown): Fields {
  const notes = listOf(cages).map((cage) => /^(\w+): ?(.*)/s.exec(String(fieldsOf(cage).value)));
  return Object.fromEntries(notes.flatMap((note) => (note ? [[note[1]!, note[2]]] : [])));
}

/** The notes that SudokuPad takes for a rule. */
const NO_RULE_IN_NOTE = /^(?!anti|nonconsecutive|disjoint|fog)/;

function readFPuzzles(data: Fields): Reading {
  const { killercage, cage, "diagonal+": rising, "diagonal-": falling, ...others } = data;
  const rows = rowsOf(data.grid);
  const size = requireSize(rows.length);
  const cells = rows.flat();
  const notes = notesInCages([...listOf(cage), ...listOf(killercage)]);
  refuseOthers(
    { ...others, cage: withCells(cage) },
    /^(size|grid|title|author|ruleset|solution|highlightConflicts|disabledlogic|truecandidatesoptions)$/,
  );
  refuseOthers(notes, NO_RULE_IN_NOTE);
  if (isSet(rising) !== isSet(falling)) throw otherRule("a single diagonal");
  if (cells.some((cell) => isSet(cell.givenPencilMarks))) throw otherRule("given pencil marks");
  if (cells.some(({ region }) => region === null)) throw otherRule("cells outside every region");

  const boxes = boxesOf(size);
  const digits = cells.map(({ value }) => numberIn(value, size));
  const { puzzle } = readingOfVariant({
    size,
    givens: lineOf(digits.map((digit, cell) => (cells[cell]!.given ? digit : 0))),
    regions: regionNames(cells.map(({ region }, cell) => numberIn(region ?? boxes[cell], 255))),
    diagonals: isSet(rising),
    cages: withCells(killercage).map((one) => cageOf(one, size)),
  });
  const reading = readingOf(puzzle, {
    digits: lineOf(digits),
    centre: notesIn(cells, "centerPencilMarks"),
    corner: notesIn(cells, "cornerPencilMarks"),
  });
  const isColoured = cells.some(({ c, cArray }) => isSet(c) || isSet(cArray));
  return withDoubt(reading, data.ruleset || notes.rules, isColoured);
}

/** Which row, column or box a list of `[row, column]` fills, if any. */
function unitOf(places: unknown): string | undefined {
  const cells = listOf(places).map((place) => {
    const [row, column] = listOf(place);
    return typeof row === "number" && typeof column === "number" ? row * 9 + column : NaN;
  });
  const boxes = boxesOf(9);
  const units = cells.map((cell) => [
    `r${Math.floor(cell / 9)}`,
    `c${cell % 9}`,
    `b${boxes[cell]}`,
  ]);
  if (new Set(cells).size !== 9) return undefined;
  return units[0]!.find((unit) => units.every((others) => others.includes(unit)));
}

function readSudokuPad(data: Fields): Reading {
  const rows = rowsOf(data.cells);
  requireNine(rows.length);
  const cells = rows.flat();
  const regions = listOf(data.regions).map(unitOf);
  const cages = withCells(data.cages).map((cage) => unitOf(cage.cells));
  if (regions.includes(undefined)) throw otherRule("regions");
  if (cages.includes(undefined)) throw otherRule("cages");
  const metadata = { ...fieldsOf(data.metadata), ...notesInCages(data.cages) };
  refuseOthers(
    data,
    /^(id|cells|cs|cellSize|regions|cages|metadata|settings|source|title|author|rules|solution|vd|videos|d|duration)$/,
  );
  refuseOthers(metadata, NO_RULE_IN_NOTE);
  // SudokuPad has only the boxes that a puzzle lists.
  const boxes = new Set([...regions, ...cages].filter((unit) => unit!.startsWith("b")));
  if (boxes.size < 9) throw otherRule("no boxes");
  const reading = readingOf(lineOf(cells.map(({ value }) => numberIn(value, 9))), {
    centre: notesIn(cells, "centremarks"),
    corner: notesIn(cells, "pencilMarks"),
  });
  return withDoubt(reading, metadata.rules ?? data.rules);
}

function readCoach(data: Fields): Reading {
  const text = (key: string) => (typeof data[key] === "string" ? data[key] : "");
  requireNine(data.gridSize ?? 9);
  for (const { type } of listOf(data.givenConstraints).map(fieldsOf)) {
    throw typeof type === "string" ? otherRule(type) : damaged();
  }
  refuseOthers(data, /^(gridSize|regions|givenDigits|user.*|.*[cC]olours)$/);
  if (!/^[\d.]{81}$/.test(text("givenDigits"))) throw damaged();
  const regions = listOf(data.regions ?? boxesOf(9)).map((region) => numberIn(region, 255));
  const givens = withDots(text("givenDigits"));
  const { puzzle } = readingOfVariant({ size: 9, givens, regions: regionNames(regions) });
  const reading = readingOf(puzzle, {
    digits: text("userDigits"),
    centre: text("userCellCandidates").split("-").map(Number),
    corner: text("userBoxCandidates").split("-").map(Number),
  });
  return withDoubt(reading, undefined, isSet(data.givenColours));
}

const READERS = { "f-puzzles": readFPuzzles, sudokupad: readSudokuPad, "sudoku.coach": readCoach };

export const readUnpacked = ({ program, data }: Unpacked): Reading => READERS[program](data);
