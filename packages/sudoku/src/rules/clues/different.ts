// Cells that differ: one diagonal, an extra region, or a cage with no sum.
import type { ClueKind } from "./kind.ts";

export function isLongDiagonal(cells: readonly number[], size: number): boolean {
  const falls = (cell: number) => cell % (size + 1) === 0;
  const rises = (cell: number) => Math.floor(cell / size) + (cell % size) === size - 1;
  return cells.length === size && (cells.every(falls) || cells.every(rises));
}

export const different: ClueKind = {
  letter: "D",
  form: "group",
  keeps: "nothing",
  areas: ({ cells }, { size }) => [
    { kind: isLongDiagonal(cells, size) ? "diagonal" : "group", cells },
  ],
  giveTo: (kernel, { cells }) => kernel.addDifferent(cells),
};
