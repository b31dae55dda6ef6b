// Sets of cells as bits. A word has 27, so it is one band of a classic grid and always a small integer.
import { countBits, lowest } from "./bits.ts";

/** All the sets of one grid have the same length. It is a multiple of three, so that hot loops take a classic grid in one turn. */
export type CellSet = readonly number[];

export const WORD = 27;

export function setOf(cells: Iterable<number>, cellCount: number): number[] {
  const set = [];
  for (let first = 0; first < cellCount; first += 3 * WORD) set.push(0, 0, 0);
  for (const cell of cells) set[(cell / WORD) | 0]! |= 1 << (cell % WORD);
  return set;
}

export const isAmong = (cell: number, cells: CellSet): boolean =>
  ((cells[(cell / WORD) | 0]! >> (cell % WORD)) & 1) === 1;

export function both(a: CellSet, b: CellSet): CellSet {
  const set = a.slice();
  for (let i = 0; i < set.length; i++) set[i]! &= b[i]!;
  return set;
}

export function either(a: CellSet, b: CellSet): CellSet {
  const set = a.slice();
  for (let i = 0; i < set.length; i++) set[i]! |= b[i]!;
  return set;
}

export function overlap(a: CellSet, b: CellSet): boolean {
  let shared = 0;
  for (let i = 0; i < a.length; i += 3)
    shared |= (a[i]! & b[i]!) | (a[i + 1]! & b[i + 1]!) | (a[i + 2]! & b[i + 2]!);
  return shared !== 0;
}

export function isSubset(part: CellSet, whole: CellSet): boolean {
  for (let i = 0; i < part.length; i++) if ((part[i]! & ~whole[i]!) !== 0) return false;
  return true;
}

export function countShared(a: CellSet, b: CellSet): number {
  let count = 0;
  for (let i = 0; i < a.length; i += 3)
    count +=
      countBits(a[i]! & b[i]!) +
      countBits(a[i + 1]! & b[i + 1]!) +
      countBits(a[i + 2]! & b[i + 2]!);
  return count;
}

export function cellsIn(set: CellSet): number[] {
  const cells = [];
  for (let i = 0; i < set.length; i++) {
    for (let rest = set[i]!; rest !== 0; rest &= rest - 1) cells.push(i * WORD + lowest(rest));
  }
  return cells;
}
