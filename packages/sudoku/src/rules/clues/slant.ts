// Which way a straight run of cells goes.
import { columnOf, rowOf } from "../../geometry/cells.ts";

/** Whether each cell is so many rows and columns on from the one before. */
export function runs(cells: readonly number[], size: number, down: number, right: number): boolean {
  const [row, column] = [rowOf(cells[0]!, size), columnOf(cells[0]!, size)];
  return cells.every(
    (cell, at) =>
      rowOf(cell, size) === row + at * down && columnOf(cell, size) === column + at * right,
  );
}

const SLANTS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const;

/** The way that a diagonal runs from the edge, in rows and columns. A lone cell is taken to be crossed. */
export function slantOf(cells: readonly number[], size: number) {
  const isOutside = (cell: number, down: number, right: number) =>
    [rowOf(cell, size) + down, columnOf(cell, size) + right].some((at) => at < 0 || at >= size);
  const fitting = SLANTS.filter(
    ([down, right]) => runs(cells, size, down, right) && isOutside(cells[0]!, -down, -right),
  );
  return fitting.find(([down, right]) => isOutside(cells.at(-1)!, down, right)) ?? fitting[0];
}
