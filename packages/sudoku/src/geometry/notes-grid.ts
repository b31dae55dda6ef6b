import type { Shape } from "./shape.ts";

/** Where a cell's notes lie: their columns and rows, and the margins that a cage's line and sum need. */
export function notesGrid({ size, cages }: Shape) {
  const columns = Math.ceil(Math.sqrt(size));
  const [top, side, bottom] = cages.length > 0 ? [0.27, 0.13, 0.09] : [0.05, 0.05, 0.05];
  /** Of a note, beside a classic board's. */
  const scale = ((1 - top - bottom) / 0.9) * (3 / Math.max(2.4, columns));
  return { columns, rows: Math.ceil(size / columns), top, side, bottom, scale };
}
