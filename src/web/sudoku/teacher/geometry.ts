import type { Candidate, Link, Step } from "ninedots-sudoku";

/** The drawing's size of one cell. */
export const CELL = 100;
export const NOTE_RADIUS = 16;

interface Point {
  x: number;
  y: number;
}

/** The middle of a candidate, where the board's keypad of notes has it. */
export const pointOf = ({ row, col, digit }: Candidate): Point => ({
  x: col * CELL + 20 + ((digit - 1) % 3) * 30,
  y: row * CELL + 20 + Math.floor((digit - 1) / 3) * 30,
});

export function areaOf({ kind, index }: Step["units"][number]) {
  const [x, y, width, height] =
    kind === "row"
      ? [0, index, 9, 1]
      : kind === "column"
        ? [index, 0, 1, 9]
        : [(index % 3) * 3, index - (index % 3), 3, 3];
  return { x: x * CELL + 3, y: y * CELL + 3, width: width * CELL - 6, height: height * CELL - 6 };
}

function middleOf(group: Candidate[]): Point {
  const points = group.map(pointOf);
  const mean = (axis: keyof Point) =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

const overhang = ({ x, y }: Point) => Math.max(0, -x, -y, x - 9 * CELL, y - 9 * CELL);

/** Bowed, so that links along one line do not hide each other or the notes between their ends. */
export function curveOf(link: Link): string {
  const [from, to] = [middleOf(link.from), middleOf(link.to)];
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
