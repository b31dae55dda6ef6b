import { PEERS } from "./cells.ts";
import {
  boxesOf,
  type Size,
  textOf,
  type Cage,
  givensOf,
  isClassic,
  regionsOf,
  type Variant,
  variantOf,
} from "../puzzle/sudoku.ts";

/** All that playing needs to know of a kind of Sudoku. */
export interface Shape {
  /** The highest digit, and the length of a side. */
  size: number;
  /** For each cell, the others that may not hold the same digit. */
  peers: readonly (readonly number[])[];
  /** Each cell's box or region. */
  regions: readonly number[];
  /** Whether the regions are something other than boxes. */
  jigsaw: boolean;
  diagonals: boolean;
  cages: readonly Cage[];
}

export const CLASSIC: Shape = {
  size: 9,
  peers: PEERS,
  regions: /* @__PURE__ */ boxesOf(9),
  jigsaw: false,
  diagonals: false,
  cages: [],
};

/** The groups of cells that hold every digit: rows, columns, regions, and then ↘ and ↙. */
export function unitsOf({ size, regions, diagonals }: Omit<Shape, "peers">): number[][] {
  const units = Array.from({ length: 3 * size + (diagonals ? 2 : 0) }, (): number[] => []);
  regions.forEach((region, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    for (const unit of [row, size + column, 2 * size + region]) units[unit]!.push(cell);
    if (row === column) units[3 * size]?.push(cell);
    if (row + column === size - 1) units[3 * size + 1]?.push(cell);
  });
  return units;
}

export function buildShape(variant: Variant): Shape {
  const { size, diagonals = false, cages = [] } = variant;
  const regions = regionsOf(variant);
  const jigsaw = regions.join() !== boxesOf(size).join();
  const rules = { size, regions, jigsaw, diagonals, cages };
  const seen = rules.regions.map(() => new Set<number>());
  for (const group of [...unitsOf(rules), ...cages.map(({ cells }) => cells)]) {
    for (const cell of group) for (const other of group) if (other !== cell) seen[cell]!.add(other);
  }
  return { ...rules, peers: seen.map((peers) => [...peers]) };
}

const SHAPES_KEPT = 50;
const shapes = /* @__PURE__ */ new Map<string, Shape>();

/** A board is rebuilt from its log at every move, so the latest shapes are kept. */
export function shapeOf(puzzle: string): Shape {
  if (isClassic(puzzle)) return CLASSIC;
  const { length } = givensOf(puzzle);
  const key = length + puzzle.slice(length);
  if (!shapes.has(key)) {
    if (shapes.size === SHAPES_KEPT) shapes.clear();
    shapes.set(key, buildShape(variantOf(puzzle)));
  }
  return shapes.get(key)!;
}

/** A set of digits is a mask in which bit n stands for the digit n. Digit 0 is no digit. */
export const bitOf = (digit: number): number => (digit === 0 ? 0 : 1 << digit);
export const maskOf = (digits: readonly number[]): number =>
  digits.reduce((mask, digit) => mask | bitOf(digit), 0);

/** Of a grid, or a puzzle's givens. Digits above 9 are written from A, and a blank as a dot or 0. */
export const digitsOf = (line: string): number[] =>
  Array.from(givensOf(line), (cell) => parseInt(cell, 17) || 0);
export const lineOf = (digits: readonly number[]): string =>
  digits.map((digit) => (digit ? digit.toString(17).toUpperCase() : ".")).join("");
export const blanksIn = (line: string): number => digitsOf(line).filter((digit) => !digit).length;

/** The text of the puzzle that has this shape and these givens. */
export function puzzleOf({ size, regions, diagonals, cages }: Shape, givens: readonly number[]) {
  const names = lineOf(regions.map((region) => region + 1));
  return textOf({
    size: size as Size,
    givens: lineOf(givens),
    regions: names,
    diagonals,
    cages: [...cages],
  });
}

/** The digits that none of a cell's peers holds. */
export function unseenAt(digits: readonly number[], cell: number, shape = CLASSIC): number {
  let unseen = (2 << shape.size) - 2;
  for (const peer of shape.peers[cell]!) unseen &= ~bitOf(digits[peer]!);
  return unseen;
}

export const candidatesAt = (digits: readonly number[], cell: number, shape = CLASSIC): number =>
  digits[cell] ? 0 : unseenAt(digits, cell, shape);

/** The filled cells of a cage that has passed its sum, or is full and short of it. */
function missingSum(digits: readonly number[], { sum, cells }: Cage): number[] {
  const filled = cells.filter((cell) => digits[cell]);
  const total = filled.reduce((total, cell) => total + digits[cell]!, 0);
  return (filled.length === cells.length ? total !== sum : total >= sum) ? filled : [];
}

export function conflictsIn(digits: readonly number[], shape = CLASSIC): number[] {
  const inBadCage = new Set(shape.cages.flatMap((cage) => missingSum(digits, cage)));
  return [...digits.keys()].filter(
    (cell) => inBadCage.has(cell) || bitOf(digits[cell]!) & ~unseenAt(digits, cell, shape),
  );
}

export const isSolved = (digits: readonly number[], shape = CLASSIC): boolean =>
  !digits.includes(0) && conflictsIn(digits, shape).length === 0;
