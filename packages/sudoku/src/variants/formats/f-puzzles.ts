import { damaged, otherRule } from "../../formats/links/fault.ts";
import {
  F_PUZZLES_HARMLESS,
  isSet,
  refuseOthers,
  writtenRule,
} from "../../formats/links/setters.ts";
import { type Fields, fieldsOf, listOf } from "../../formats/links/unpack.ts";
import { boxesOf } from "../../geometry/cells.ts";
import { lineOf } from "../../geometry/digits.ts";
import { isClassic } from "../../puzzle/kinds.ts";
import { checked, textOf, validate } from "../../puzzle/sudoku.ts";
import type { Cage } from "../../rules/cages.ts";
import type { Variant } from "../../rules/table.ts";
import { countOf } from "../../solver/variants/solve.ts";
import { regionNames, requireSize } from "./codes.ts";

/** Under a second, since a file may hold many links. */
const EFFORT = 5_000_000;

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

/** Undefined for a classic puzzle, whose own reader keeps the player's progress too. */
export function readFPuzzles(data: Fields): Variant | undefined {
  const { killercage, "diagonal+": rising, "diagonal-": falling, ...others } = data;
  const rows = listOf(data.grid).map(listOf);
  if (rows.length === 0 || rows.some((row) => row.length !== rows.length)) throw damaged();
  const size = requireSize(rows.length);
  const cells = rows.flat().map(fieldsOf);
  refuseOthers(others, F_PUZZLES_HARMLESS);
  if (isSet(rising) !== isSet(falling)) throw otherRule("a single diagonal");
  if (cells.some((cell) => isSet(cell.givenPencilMarks))) throw otherRule("given pencil marks");
  if (cells.some(({ region }) => region === null)) throw otherRule("cells outside every region");

  const numberIn = (value: unknown, most: number) => {
    const number = typeof value === "object" ? NaN : Number(value);
    if (Number.isInteger(number) && number >= 0 && number <= most) return number;
    throw damaged();
  };
  const boxes = boxesOf(size);
  const variant = validate({
    size,
    givens: lineOf(cells.map(({ given, value }) => (given ? numberIn(value ?? 0, size) : 0))),
    regions: regionNames(cells.map(({ region }, cell) => numberIn(region ?? boxes[cell], 255))),
    diagonals: isSet(rising),
    cages: listOf(killercage).map((cage) => cageOf(fieldsOf(cage), size)),
  });
  if (isClassic(textOf(variant))) return undefined;
  // Rules in words cannot be understood. They add nothing if the others alone fix the solution.
  if (isSet(data.ruleset) && (countOf(checked(variant), 2, EFFORT) ?? 1) !== 1) {
    throw writtenRule(data.ruleset, /knight|king's|consecutive|disjoint/i);
  }
  return variant;
}
