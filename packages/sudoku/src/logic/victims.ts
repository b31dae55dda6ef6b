import { lowest } from "../geometry/bits.ts";
import { type CellSet, cellsIn, WORD } from "../geometry/cell-set.ts";
import { type Grid, markOf } from "./grid.ts";

export const marksOf = (cells: readonly number[], digit: number): number[] =>
  cells.map((cell) => markOf(cell, digit));

export const marksIn = (cells: CellSet, digit: number): number[] => marksOf(cellsIn(cells), digit);

/** What goes if one of the cells holds the digit: its candidates that see them all. */
export const victimsOf = (grid: Grid, cells: readonly number[], digit: number): number[] =>
  marksIn(grid.seeingAll(cells, digit), digit);

/** Whether three cells, which need not differ, have such victims. It makes no lists. */
export function haveVictims(grid: Grid, a: number, b: number, c: number, digit: number): boolean {
  const { peerSets } = grid.shape;
  let seen = 0;
  for (let word = 0; word < peerSets[a]!.length; word++) {
    const common = peerSets[a]![word]! & peerSets[b]![word]! & peerSets[c]![word]!;
    for (let rest = common; rest !== 0; rest &= rest - 1)
      seen |= grid.digits[word * WORD + lowest(rest)]!;
  }
  return (seen & (1 << digit)) !== 0;
}
