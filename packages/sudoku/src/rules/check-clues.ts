// Refuses a clue that is malformed. One that merely cannot be met is well formed, and has no solution.
import { cellName, columnOf, placeOf } from "../geometry/cells.ts";
import { InvalidVariantError, shown } from "./faults.ts";
import { unknownRuleIn } from "./fields.ts";
import type { Clue, ClueKind, Form } from "./clues/kind.ts";
import { runs, slantOf } from "./clues/slant.ts";
import { CLUES } from "./clues/table.ts";

/** For a whole puzzle, and for the cells of one clue. */
export const MOST_CLUES = 1000;
export const MOST_CLUE_CELLS = 4000;
const LONGEST_LINE = 256;
const HIGHEST_VALUE = 9999;

const FIELDS = { rule: true, cells: true, value: true, digits: true };

const isWithin = (value: unknown, least: number, most: number) =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

function repeatIn(list: readonly number[]): number | undefined {
  for (let at = 1; at < list.length; at++) if (list.indexOf(list[at]!) < at) return list[at];
  return undefined;
}

const sorted = (cells: readonly number[]) => [...cells].sort((a, b) => a - b);

function isAcross(cells: readonly number[], size: number): boolean {
  const ways = [runs(cells, size, 0, 1), runs(cells, size, 1, 0)];
  const backwards = [runs(cells, size, 0, -1), runs(cells, size, -1, 0)];
  return cells.length === size && [...ways, ...backwards].includes(true);
}

function isCorner(cells: readonly number[], size: number): boolean {
  const [first, ...others] = sorted(cells) as [number, ...number[]];
  const isInside = columnOf(first, size) < size - 1;
  return isInside && `${others}` === `${[first + 1, first + size, first + size + 1]}`;
}

type Layout = [wanted: string, fits: (cells: readonly number[], size: number) => boolean];

const LAYOUTS: Record<Exclude<Form, "everywhere">, Layout> = {
  line: ["a line of two cells or more", (cells) => cells.length >= 2],
  pair: ["two cells", (cells) => cells.length === 2],
  group: ["one cell or more", () => true],
  diagonal: ["a diagonal, in order from the edge", (cells, size) => Boolean(slantOf(cells, size))],
  across: ["a whole row or column, in order", isAcross],
  corner: ["the four cells around a corner", isCorner],
};

const isEmpty = (list: unknown) => list === undefined || (Array.isArray(list) && !list.length);

function faultOfCells(cells: unknown, form: Form, size: number): string | undefined {
  if (form === "everywhere") return isEmpty(cells) ? undefined : "takes no cells";
  if (!Array.isArray(cells) || cells.length === 0) return "has no list of cells";
  if (cells.length > LONGEST_LINE) return `has more than ${LONGEST_LINE} cells`;
  const last = size * size - 1;
  for (const cell of cells) {
    if (!isWithin(cell, 0, last)) return `has the cell ${shown(cell)}, but cells are 0 to ${last}`;
  }
  const twice = form === "line" ? undefined : repeatIn(cells);
  if (twice !== undefined) return `has the cell ${twice} (${cellName(placeOf(twice, size))}) twice`;
  const [wanted, fits] = LAYOUTS[form];
  return fits(cells, size) ? undefined : `needs ${wanted}`;
}

function faultOfValue(value: unknown, { value: taken }: ClueKind): string | undefined {
  if (!taken) return value === undefined ? undefined : "takes no value";
  if (value === undefined) return taken.usual === undefined ? "has no value" : undefined;
  if (isWithin(value, taken.least, HIGHEST_VALUE)) return undefined;
  return `has the value ${shown(value)}, not an integer from ${taken.least} to ${HIGHEST_VALUE}`;
}

function faultOfDigits({ digits, cells }: Clue, kind: ClueKind, size: number): string | undefined {
  if (!kind.digits) return isEmpty(digits) ? undefined : "takes no digits";
  if (!Array.isArray(digits) || digits.length === 0) return "has no list of digits";
  const most = kind.digits.repeat ? cells!.length : size;
  if (digits.length > most) return `has more than ${most} digits`;
  for (const digit of digits) {
    if (!isWithin(digit, 1, size)) return `has the digit ${shown(digit)}, not one of 1 to ${size}`;
  }
  const twice = kind.digits.repeat ? undefined : repeatIn(digits);
  return twice === undefined ? undefined : `has the digit ${twice} twice`;
}

function faultOf(clue: Clue, size: number): string | undefined {
  const kind = CLUES[clue.rule];
  const unknown = unknownRuleIn(clue, FIELDS);
  if (unknown !== undefined) return `has the field ${shown(unknown)}, which is not known here`;
  return (
    faultOfCells(clue.cells, kind.form, size) ??
    faultOfValue(clue.value, kind) ??
    faultOfDigits(clue, kind, size)
  );
}

export const isWellFormed = (clue: Clue, size: number): boolean => !faultOf(clue, size);

/** Throws `InvalidVariantError`. */
export function checkClues(clues: readonly Clue[], size: number): void {
  const refusal = (message: string) => new InvalidVariantError("clues", message);
  if (!Array.isArray(clues)) throw refusal(`The clues are a list, not ${shown(clues)}`);
  if (clues.length > MOST_CLUES) throw refusal(`A puzzle has ${MOST_CLUES} clues at most`);
  let cells = 0;
  for (let index = 0; index < clues.length; index++) {
    const clue: Clue = clues[index];
    const rule: unknown = clue?.rule;
    if (typeof rule !== "string") throw refusal(`Clue ${index + 1} names no rule`);
    if (!Object.hasOwn(CLUES, rule)) {
      const name = JSON.stringify(rule.slice(0, 40));
      throw refusal(`Clue ${index + 1} has the rule ${name}, which is not known here`);
    }
    const fault = faultOf(clue, size);
    if (fault) throw refusal(`Clue ${index + 1} (${rule}) ${fault}`);
    cells += clue.cells?.length ?? 0;
    if (cells > MOST_CLUE_CELLS)
      throw refusal(`Clues have ${MOST_CLUE_CELLS} cells in all at most`);
  }
}
