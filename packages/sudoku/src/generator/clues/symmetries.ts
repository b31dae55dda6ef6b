// The symmetries in which setters lay out lines and givens.
import { columnOf, rowOf } from "../../geometry/cells.ts";
import type { Random } from "../../puzzle/random.ts";

/** Where a cell goes. Taken again and again, it comes back. */
export type Symmetry = (cell: number) => number;

type Move = (row: number, column: number, last: number) => [row: number, column: number];

const halfTurn: Move = (row, column, last) => [last - row, last - column];
const quarterTurn: Move = (row, column, last) => [column, last - row];
const mirror: Move = (row, column, last) => [row, last - column];
const diagonal: Move = (row, column) => [column, row];

export function randomSymmetry(size: number, random: Random, inFours = false): Symmetry {
  const moves = [halfTurn, halfTurn, halfTurn, mirror, mirror, diagonal];
  if (inFours) moves.push(quarterTurn, quarterTurn);
  const move = moves[random.below(moves.length)]!;
  return (cell) => {
    const [row, column] = move(rowOf(cell, size), columnOf(cell, size), size - 1);
    return row * size + column;
  };
}

/** Some cells, and each other image of them. */
export function imagesOf(cells: number[], symmetry: Symmetry): number[][] {
  const images = [cells];
  for (let next; `${(next = images.at(-1)!.map(symmetry))}` !== `${cells}`;) images.push(next);
  return images;
}
