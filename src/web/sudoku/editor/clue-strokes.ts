// How picked cells become a clue's cells. There is one way for each form of clue.
import { columnOf, rowOf } from "ninedots-sudoku/game";
import type { Form } from "ninedots-sudoku/setting";

export type DrawnForm = Exclude<Form, "everywhere">;

/** The picks of a clue after one more. Nothing, if that cell cannot belong to it. */
type Extend = (
  picks: number[],
  cell: number,
  size: number,
  dragged: boolean,
) => number[] | undefined;

interface Stroke {
  extend: Extend;
  /** The clue's cells, where they are not the picks themselves. */
  cellsOf?(picks: number[], size: number): number[];
}

const offset = (from: number, to: number, size: number): [down: number, right: number] => [
  rowOf(to, size) - rowOf(from, size),
  columnOf(to, size) - columnOf(from, size),
];
const distances = (from: number, to: number, size: number) =>
  offset(from, to, size).map(Math.abs) as [number, number];

function stepTowards(from: number, to: number, size: number): number {
  const [down, right] = offset(from, to, size);
  return from + Math.sign(down) * size + Math.sign(right);
}

/** From edge to edge, through two cells and in their order. */
function straightThrough(from: number, to: number, size: number): number[] {
  const [down, right] = offset(from, to, size).map(Math.sign) as [number, number];
  const cells = [];
  for (let far = -size; far <= size; far++) {
    const [row, column] = [rowOf(from, size) + far * down, columnOf(from, size) + far * right];
    if (Math.min(row, column) >= 0 && Math.max(row, column) < size) cells.push(row * size + column);
  }
  return cells;
}

/** The first pick, and a later one that lies from it as `fits` wants. */
const twoPicks =
  (fits: (rows: number, columns: number) => boolean): Extend =>
  ([first], cell, size) =>
    cell !== first && fits(...distances(first!, cell, size)) ? [first!, cell] : undefined;

export const STROKES: Record<DrawnForm, Stroke> = {
  line: {
    extend(picks, cell, size, dragged) {
      if (cell === picks.at(-2)) return picks.slice(0, -1);
      if (!dragged && Math.max(...distances(picks.at(-1)!, cell, size)) > 1) return undefined;
      // A quick drag is not told of every cell that it crosses.
      const line = [...picks];
      while (line.at(-1) !== cell) line.push(stepTowards(line.at(-1)!, cell, size));
      return line;
    },
  },
  pair: { extend: twoPicks((rows, columns) => rows + columns === 1) },
  group: {
    extend: (picks, cell, _, dragged) =>
      !picks.includes(cell) ? [...picks, cell] : picks.filter((other) => dragged || other !== cell),
  },
  diagonal: {
    extend: twoPicks((rows, columns) => rows === columns),
    cellsOf([first, second], size) {
      if (second !== undefined) return straightThrough(first!, second, size);
      // Only in a corner is one cell a whole diagonal.
      const isCorner = [0, size - 1, size * (size - 1), size * size - 1].includes(first!);
      return isCorner ? [first!] : [];
    },
  },
  across: {
    extend: twoPicks((rows, columns) => rows === 0 || columns === 0),
    cellsOf: ([first, second], size) =>
      second === undefined ? [] : straightThrough(first!, second, size),
  },
  corner: {
    extend: twoPicks((rows, columns) => rows === 1 && columns === 1),
    cellsOf([first, second], size) {
      if (second === undefined) return [];
      const [down, right] = offset(first!, second, size);
      return [first!, first! + right, first! + down * size, second].sort((a, b) => a - b);
    },
  },
};
