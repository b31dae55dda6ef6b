import { roomIn } from "./extent.ts";
import type { Shape } from "./shape.ts";

/** Where a cell's notes lie: their columns and rows, and the margins that cages and clues need. */
export function notesGrid(shape: Shape) {
  const { size } = shape;
  const columns = Math.ceil(Math.sqrt(size));
  const [top, side, bottom] = roomIn(shape).notes as [number, number, number];
  /** Of a note, beside a classic board's. */
  const scale = ((1 - top - bottom) / 0.9) * (3 / Math.max(2.4, columns));
  return { columns, rows: Math.ceil(size / columns), top, side, bottom, scale };
}
