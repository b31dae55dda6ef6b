import type { Candidate, Link } from "ninedots-sudoku";
import { outlineOf, type Shape, unitsOf } from "ninedots-sudoku/game";
import type { Step } from "ninedots-sudoku/variants";
import { notesGrid } from "../board/notes-grid.ts";

/** The drawing's size of one cell. */
export const CELL = 100;
export const NOTE_RADIUS = 16;

interface Point {
  x: number;
  y: number;
}

/** The middle of a candidate, where the board's keypad of notes has it. */
export function pointOf({ row, col, digit }: Candidate, shape: Shape): Point {
  const { columns, rows, top, side, bottom } = notesGrid(shape);
  const across = (((digit - 1) % columns) + 0.5) / columns;
  const down = (Math.floor((digit - 1) / columns) + 0.5) / rows;
  return {
    x: (col + side + across * (1 - 2 * side)) * CELL,
    y: (row + top + down * (1 - top - bottom)) * CELL,
  };
}

/** A path around a unit's or a cage's cells. */
export function areaOf({ kind, index }: Step["units"][number], shape: Shape): string {
  const first = { row: 0, column: 1, box: 2, region: 2, diagonal: 3 };
  const cells =
    kind === "cage" ? shape.cages[index]!.cells : unitsOf(shape)[first[kind] * shape.size + index]!;
  return outlineOf(cells, shape.size, 0.03)
    .map((loop) => `M${loop.map(([x, y]) => [x * CELL, y * CELL]).join("L")}z`)
    .join("");
}

function middleOf(group: Candidate[], shape: Shape): Point {
  const points = group.map((candidate) => pointOf(candidate, shape));
  const mean = (axis: keyof Point) =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** Bowed, so that links along one line do not hide each other or the notes between their ends. */
export function curveOf(link: Link, shape: Shape): string {
  const side = shape.size * CELL;
  const overhang = ({ x, y }: Point) => Math.max(0, -x, -y, x - side, y - side);
  const [from, to] = [middleOf(link.from, shape), middleOf(link.to, shape)];
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const bow = 0.1 + 24 / length;
  const [bend] = [bow, -bow]
    .map((side) => ({
      x: (from.x + to.x) / 2 + (to.y - from.y) * side,
      y: (from.y + to.y) / 2 - (to.x - from.x) * side,
    }))
    .sort((a, b) => overhang(a) - overhang(b)) as [Point, Point];
  const clearOf = ({ x, y }: Point) => {
    const share = (NOTE_RADIUS + 2) / Math.hypot(bend.x - x, bend.y - y);
    return `${x + (bend.x - x) * share} ${y + (bend.y - y) * share}`;
  };
  return `M${clearOf(from)}Q${bend.x} ${bend.y} ${clearOf(to)}`;
}
