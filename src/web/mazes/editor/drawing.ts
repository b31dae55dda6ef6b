// What the editor's tools do to a maze.
import { CORNERS, MAZE_HEIGHT, MAZE_WIDTH, type Rows } from "ninedots-pacman";

export const MARKS = { path: ".", wall: "#", floor: " ", grave: "G", start: "P" } as const;
export type Tool = keyof typeof MARKS;
export const TOOLS = Object.keys(MARKS) as Tool[];

/** The marks that each tool leaves standing. */
const SPARES = { path: "GP", floor: "GP", grave: "P", wall: "", start: "" };

export type Place = [x: number, y: number];

const [RIGHT, BOTTOM] = [MAZE_WIDTH - 1, MAZE_HEIGHT - 1];

export const placeOf = (tile: number): Place => [tile % MAZE_WIDTH, Math.floor(tile / MAZE_WIDTH)];

/** One loop that can be played at once, round a block to dig into. */
export const STARTER: string[] = Array.from({ length: MAZE_HEIGHT }, (_, y) => {
  if (y === 0 || y === BOTTOM) return "#".repeat(MAZE_WIDTH);
  if (y === 1) return "#o...............o#";
  if (y === BOTTOM - 1) return "#o.......P.......o#";
  return y === 5 || y === 13 ? "#G###############G#" : "#.###############.#";
});

/** A start or a grave is put down once, and does not follow a drag. */
export const isStamp = (tool: Tool): boolean => tool === "start" || tool === "grave";

export function paint(rows: Rows, [x, y]: Place, tool: Tool, mirror: boolean): string[] {
  const tiles = rows.map((row) => [...row]);
  const [onSide, onEnd] = [x === 0 || x === RIGHT, y === 0 || y === BOTTOM];
  const fixed = (onSide && onEnd) || CORNERS.includes(y * MAZE_WIDTH + x);
  if (fixed || (isStamp(tool) && (onSide || onEnd))) return [...rows];

  let mark: string = MARKS[tool];
  if (tool === "grave" && rows[y]![x] === mark) mark = MARKS.path;
  if (tool === "path" && (onSide || onEnd)) mark = MARKS.floor;
  if (tool === "start") {
    // A start that is put on a grave changes places with it.
    const left = rows[y]![x] === MARKS.grave ? MARKS.grave : MARKS.path;
    for (const row of tiles) if (row.includes(mark)) row[row.indexOf(mark)] = left;
  }

  // A tunnel needs both its ends.
  const columns = onSide || (mirror && tool !== "start") ? [x, RIGHT - x] : [x];
  for (const row of onEnd ? [0, BOTTOM] : [y]) {
    for (const column of columns) {
      if (!SPARES[tool].includes(tiles[row]![column]!)) tiles[row]![column] = mark;
    }
  }
  return tiles.map((row) => row.join(""));
}

/** The tiles after `from` up to `to`, each beside the one before, so that a quick stroke leaves no gap. */
export function strokeBetween(from: Place, to: Place): Place[] {
  const places: Place[] = [];
  for (let [x, y] = from; x !== to[0] || y !== to[1]; places.push([x, y])) {
    if (Math.abs(to[0] - x) >= Math.abs(to[1] - y)) x += Math.sign(to[0] - x);
    else y += Math.sign(to[1] - y);
  }
  return places;
}
