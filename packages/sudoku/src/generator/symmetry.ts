import { columnOf, rowOf } from "../geometry/cells.ts";

export const SYMMETRIES = ["none", "rotate", "mirror"] as const;

export type Symmetry = (typeof SYMMETRIES)[number];

/** The cell and its image, which are dug and put back together. */
export function orbitOf(cell: number, symmetry: Symmetry): number[] {
  if (symmetry === "none") return [cell];
  const image = symmetry === "rotate" ? 80 - cell : rowOf(cell) * 9 + 8 - columnOf(cell);
  return image === cell ? [cell] : [cell, image];
}
