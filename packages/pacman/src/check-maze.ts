import { beside } from "./layout.ts";
import { MAZE_HEIGHT, MAZE_WIDTH } from "./mazes.ts";

export const FEWEST_DOTS = 30;

const MESSAGES = {
  size: `A maze is ${MAZE_HEIGHT} rows of ${MAZE_WIDTH} characters.`,
  character: 'A maze holds only "#", ".", "o", "G", "P" and spaces.',
  start: "A maze has exactly one start.",
  graves: "A maze has exactly four graves.",
  pellets: "A maze has a pellet in each corner, and no other.",
  dots: `A maze has at least ${FEWEST_DOTS} dots.`,
  tunnel: "An opening in the border is one tile wide, and faces another on the far side.",
  "dead-end": "A corridor has a dead end.",
  "open-area": "A corridor is more than one tile wide.",
  unreachable: "A part of the maze cannot be reached.",
};

export type MazeFault = keyof typeof MESSAGES;

export interface MazeProblem {
  code: MazeFault;
  /** In English. */
  message: string;
  /** Where it is, as `row * MAZE_WIDTH + column`. Empty for something that is missing. */
  tiles: number[];
}

const WAYS = [1, 2, 4, 8];
const [RIGHT, BOTTOM] = [MAZE_WIDTH - 1, MAZE_HEIGHT - 1];

/** The four tiles on which the pellets lie. */
export const CORNERS: readonly number[] = [1, BOTTOM - 1].flatMap((row) =>
  [1, RIGHT - 1].map((column) => row * MAZE_WIDTH + column),
);

const problem = (code: MazeFault, tiles: number[] = []): MazeProblem => ({
  code,
  message: MESSAGES[code],
  tiles,
});

const hasSize = (rows: unknown): rows is string[] =>
  Array.isArray(rows) &&
  rows.length === MAZE_HEIGHT &&
  [...(rows as unknown[])].every((row) => typeof row === "string" && row.length === MAZE_WIDTH);

function isBadOpening(tile: number, isOpen: (tile: number) => boolean): boolean {
  const [column, row] = [tile % MAZE_WIDTH, Math.floor(tile / MAZE_WIDTH)];
  const leadsOut = (out: number, ...along: number[]) =>
    isOpen(beside(tile, out)) && !along.some((way) => isOpen(beside(tile, way)));
  if ((column === 0 || column === RIGHT) && !leadsOut(column === 0 ? 8 : 2, 1, 4)) return true;
  return (row === 0 || row === BOTTOM) && !leadsOut(row === 0 ? 1 : 4, 2, 8);
}

/**
 * What is wrong with a maze, one entry for each kind of fault. It takes any value.
 * Stored setups must pass it for good, so it may never become stricter.
 */
export function checkMaze(rows: unknown): MazeProblem[] {
  if (!hasSize(rows)) return [problem("size")];
  const marks = rows.join("");
  const all = Array.from({ length: marks.length }, (_, tile) => tile);
  const marked = (mark: string) => all.filter((tile) => marks[tile] === mark);
  const strange = all.filter((tile) => !"#.oGP ".includes(marks[tile]!));
  if (strange.length > 0) return [problem("character", strange)];

  const isOpen = (tile: number) => marks[tile] !== "#";
  const floor = all.filter(isOpen);
  const exits = (tile: number) => WAYS.map((way) => beside(tile, way)).filter(isOpen);
  const [starts, graves] = [marked("P"), marked("G")];
  const reached = new Set((starts.length > 0 ? starts : floor).slice(0, 1));
  for (const tile of reached) for (const next of exits(tile)) reached.add(next);
  const squares = floor.flatMap((tile) => {
    const square = [tile, beside(tile, 2), beside(tile, 4), beside(beside(tile, 2), 4)];
    return square.every(isOpen) ? square : [];
  });

  const problems: MazeProblem[] = [];
  const flag = (code: MazeFault, tiles: number[]) =>
    tiles.length > 0 && problems.push(problem(code, tiles));
  flag(
    "tunnel",
    floor.filter((tile) => isBadOpening(tile, isOpen)),
  );
  flag(
    "dead-end",
    floor.filter((tile) => exits(tile).length < 2),
  );
  flag("open-area", [...new Set(squares)]);
  flag(
    "unreachable",
    floor.filter((tile) => !reached.has(tile)),
  );
  flag(
    "pellets",
    all.filter((tile) => (marks[tile] === "o") !== CORNERS.includes(tile)),
  );
  if (starts.length !== 1) problems.push(problem("start", starts));
  if (graves.length !== 4) problems.push(problem("graves", graves.length > 4 ? graves : []));
  if (marked(".").length < FEWEST_DOTS) problems.push(problem("dots"));
  return problems;
}
