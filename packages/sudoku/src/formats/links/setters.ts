// The classic puzzle in what f-puzzles, SudokuPad and sudoku.coach pack into a link. All three can
// hold other rules, and a puzzle without its rule is a different puzzle, so each is refused by name.
import { countSolutions } from "../../solver/solve.ts";
import { withDots } from "../cells.ts";
import type { Reading } from "../entry.ts";
import { boxOf, maskOf, readingOf } from "../progress.ts";
import { damaged, type LinkFault, otherRule, requireNine } from "./fault.ts";
import { fieldsOf, listOf, type Fields, type Unpacked } from "./unpack.ts";

const RULE_NAMES = new Map(
  Object.entries({
    "diagonal+": "diagonal",
    "diagonal-": "diagonal",
    antiking: "anti-king",
    antiknight: "anti-knight",
    betweenline: "between lines",
    cage: "cages",
    difference: "Kropki dots",
    disjointgroups: "disjoint groups",
    extraregion: "extra regions",
    killercage: "killer cages",
    littlekillersum: "little killer",
    nonconsecutive: "non-consecutive",
    overlays: "drawn clues",
    ratio: "Kropki dots",
    sandwichsum: "sandwich sums",
    underlays: "drawn clues",
  }),
);

export const isSet = (value: unknown) =>
  typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value);

/** Whatever is not known to be harmless may be a rule that was invented since. */
export function refuseOthers(fields: Fields, harmless: RegExp): void {
  const key = Object.keys(fields).find((name) => !harmless.test(name) && isSet(fields[name]));
  if (key !== undefined) throw otherRule(RULE_NAMES.get(key) ?? key);
}

/** Rules in words cannot be understood. They add nothing if the givens alone fix the solution. */
function refuseWritten(rules: unknown, puzzle: string): void {
  if (!isSet(rules) || countSolutions(puzzle) === 1) return;
  throw writtenRule(rules, /knight|king's|consecutive|diagonal|disjoint/i);
}

export const writtenRule = (rules: unknown, names: RegExp): LinkFault =>
  otherRule(names.exec(JSON.stringify(rules))?.[0].toLowerCase() ?? "written rules");

function cellsOf(grid: unknown): Fields[] {
  const rows = listOf(grid).map(listOf);
  requireNine(rows.length);
  if (rows.some((row) => row.length !== 9)) throw damaged();
  return rows.flat().map(fieldsOf);
}

function digitIn({ value }: Fields): string {
  if (!isSet(value)) return ".";
  if (typeof value === "object" || !/^\d$/.test(String(value))) throw damaged();
  return withDots(String(value));
}

const notesIn = (cells: Fields[], key: string) =>
  cells.map((cell) => maskOf(listOf(cell[key]).filter((note) => typeof note !== "object")));

/** Regions may be numbered in any order, as long as they are the nine boxes. */
const areBoxes = (regions: unknown[]) =>
  regions.length === 81 &&
  new Set(regions).size === 9 &&
  regions.every((region, cell) => boxOf(regions.indexOf(region)) === boxOf(cell));

export const F_PUZZLES_HARMLESS =
  /^(size|grid|title|author|ruleset|solution|highlightConflicts|disabledlogic|truecandidatesoptions)$/;

function readFPuzzles(data: Fields): Reading {
  const cells = cellsOf(data.grid);
  refuseOthers(data, F_PUZZLES_HARMLESS);
  const regions = cells.map(({ region }, cell) => (region === undefined ? boxOf(cell) : region));
  if (!areBoxes(regions)) throw otherRule("jigsaw");
  if (cells.some((cell) => isSet(cell.givenPencilMarks))) throw otherRule("given pencil marks");
  const puzzle = cells.map((cell) => (cell.given ? digitIn(cell) : ".")).join("");
  refuseWritten(data.ruleset, puzzle);
  return readingOf(puzzle, {
    digits: cells.map(digitIn).join(""),
    centre: notesIn(cells, "centerPencilMarks"),
    corner: notesIn(cells, "cornerPencilMarks"),
  });
}

/** Whether a list of `[row, column]` is a whole row, column or box. */
function isUnit(places: unknown): boolean {
  const cells = listOf(places).map((place) => {
    const [row, column] = listOf(place);
    return typeof row === "number" && typeof column === "number" ? row * 9 + column : NaN;
  });
  const units = [(cell: number) => Math.floor(cell / 9), (cell: number) => cell % 9, boxOf];
  return new Set(cells).size === 9 && units.some((unit) => new Set(cells.map(unit)).size === 1);
}

function readSudokuPad(data: Fields): Reading {
  const cells = cellsOf(data.cells);
  if (!listOf(data.regions).every(isUnit)) throw otherRule("jigsaw");
  const metadata = { ...fieldsOf(data.metadata) };
  for (const cage of listOf(data.cages).map(fieldsOf)) {
    // Older links keep their title and rules in cages, as "title: …".
    const [, key, text] =
      /^(\w+): ?(.*)/s.exec(typeof cage.value === "string" ? cage.value : "") ?? [];
    if (key) metadata[key] = text;
    else if (isSet(cage.cells) && !isUnit(cage.cells)) throw otherRule("killer cages");
  }
  refuseOthers(
    data,
    /^(id|cells|cs|cellSize|regions|cages|metadata|settings|source|title|author|rules|solution|vd|videos|d|duration)$/,
  );
  refuseOthers(metadata, /^(?!anti|nonconsecutive|disjoint|fog)/);
  const puzzle = cells.map(digitIn).join("");
  refuseWritten(metadata.rules ?? data.rules, puzzle);
  return readingOf(puzzle, {
    centre: notesIn(cells, "centremarks"),
    corner: notesIn(cells, "pencilMarks"),
  });
}

function readCoach(data: Fields): Reading {
  const text = (key: string) => (typeof data[key] === "string" ? data[key] : "");
  requireNine(data.gridSize ?? 9);
  for (const { type } of listOf(data.givenConstraints).map(fieldsOf)) {
    throw typeof type === "string" ? otherRule(RULE_NAMES.get(type) ?? type) : damaged();
  }
  if (data.regions !== undefined && !areBoxes(listOf(data.regions))) throw otherRule("jigsaw");
  refuseOthers(data, /^(gridSize|regions|givenDigits|user.*|.*[cC]olours)$/);
  if (!/^[\d.]{81}$/.test(text("givenDigits"))) throw damaged();
  return readingOf(withDots(text("givenDigits")), {
    digits: text("userDigits"),
    centre: text("userCellCandidates").split("-").map(Number),
    corner: text("userBoxCandidates").split("-").map(Number),
  });
}

const READERS = { "f-puzzles": readFPuzzles, sudokupad: readSudokuPad, "sudoku.coach": readCoach };

export const readUnpacked = ({ program, data }: Unpacked): Reading => READERS[program](data);
