import { CELLS, PEERS } from "./cells.ts";
import { countBits, lowest } from "./bits.ts";

/** A set of cells: one word of 27 bits for each band. */
export type CellSet = readonly [number, number, number];

export function setOf(cells: Iterable<number>): CellSet {
  const set: [number, number, number] = [0, 0, 0];
  for (const cell of cells) set[(cell / 27) | 0]! |= 1 << (cell % 27);
  return set;
}

export const PEER_SETS = /* @__PURE__ */ Array.from({ length: CELLS }, (_, cell) =>
  setOf(PEERS[cell]!),
);

export const both = (a: CellSet, b: CellSet): CellSet => [a[0] & b[0], a[1] & b[1], a[2] & b[2]];

export const either = (a: CellSet, b: CellSet): CellSet => [a[0] | b[0], a[1] | b[1], a[2] | b[2]];

export const overlap = (a: CellSet, b: CellSet): boolean =>
  ((a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2])) !== 0;

export const countShared = (a: CellSet, b: CellSet): number =>
  countBits(a[0] & b[0]) + countBits(a[1] & b[1]) + countBits(a[2] & b[2]);

export function cellsIn(set: CellSet): number[] {
  const cells = [];
  for (let band = 0; band < 3; band++) {
    for (let rest = set[band]!; rest !== 0; rest &= rest - 1) cells.push(band * 27 + lowest(rest));
  }
  return cells;
}

/** The cells of `among` that see every one of `cells`. */
export function seeingAll(cells: readonly number[], among: CellSet): CellSet {
  const set: [number, number, number] = [among[0], among[1], among[2]];
  for (let i = 0; i < cells.length; i++) {
    const peers = PEER_SETS[cells[i]!]!;
    set[0] &= peers[0];
    set[1] &= peers[1];
    set[2] &= peers[2];
  }
  return set;
}
