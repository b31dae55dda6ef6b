// SVG paths on a board whose cells are 1 wide.
import type { Shape } from "ninedots-sudoku/game";
import { columnOf, rowOf } from "../cells.ts";

export function cellLines(size: number): string {
  const inner = Array.from({ length: size - 1 }, (_, index) => index + 1);
  return inner.map((at) => `M${at} 0V${size}M0 ${at}H${size}`).join("");
}

/** The walls between boxes or regions. */
export function regionLines({ size, regions }: Shape): string {
  const walls = regions.map((region, cell) => {
    const [x, y] = [columnOf(cell, size), rowOf(cell, size)];
    const left = x > 0 && regions[cell - 1] !== region ? `M${x} ${y}v1` : "";
    return left + (y > 0 && regions[cell - size] !== region ? `M${x} ${y}h1` : "");
  });
  return walls.join("");
}

export const diagonalLines = ({ size, diagonals }: Shape): string =>
  diagonals ? `M0 0L${size} ${size}M${size} 0L0 ${size}` : "";

/** Where a cell's notes lie: their columns and rows, and the margins that a cage's line and sum need. */
export function notesGrid({ size, cages }: Shape) {
  const columns = Math.ceil(Math.sqrt(size));
  const [top, side, bottom] = cages.length > 0 ? [0.27, 0.13, 0.09] : [0.05, 0.05, 0.05];
  /** Of a note, beside a classic board's. */
  const scale = ((1 - top - bottom) / 0.9) * (3 / Math.max(2.4, columns));
  return { columns, rows: size / columns, top, side, bottom, scale };
}
