import { beside } from "../layout.ts";
import { MAZE_HEIGHT, MAZE_WIDTH } from "../mazes.ts";

const TILES = MAZE_WIDTH * MAZE_HEIGHT;

const FLOOR = { least: 180, most: 228 };
/** Tiles with no turning off. In a longer corridor two ghosts close in too easily. */
const LONGEST_CORRIDOR = 11;
/** A straight line of this many tiles is an avenue, on which Pacman is seen from far away. */
const AVENUE = 13;
const AVENUES = { least: 1, most: 5 };

const neighbours = (ways: number[]) =>
  Array.from({ length: TILES }, (_, tile) => ways.map((way) => beside(tile, way)));
const AROUND = /* @__PURE__ */ neighbours([1, 2, 4, 8]);
const ACROSS = /* @__PURE__ */ neighbours([2, 8]);
const DOWN = /* @__PURE__ */ neighbours([1, 4]);

/** The sizes of the groups that the marked tiles form with their neighbours. */
function groupSizes(marked: Uint8Array, near: number[][]): number[] {
  const left = marked.slice();
  const sizes: number[] = [];
  const waiting: number[] = [];
  for (let first = 0; first < TILES; first++) {
    if (!left[first]) continue;
    let size = 0;
    left[first] = 0;
    for (waiting.push(first); waiting.length > 0; size++) {
      for (const next of near[waiting.pop()!]!) {
        if (left[next]) waiting.push(next);
        left[next] = 0;
      }
    }
    sizes.push(size);
  }
  return sizes;
}

/** How far half a maze is from playing and looking well: 0 at best, Infinity if it will not do. */
export function flawsOf(half: string[][]): number {
  const open = new Uint8Array(TILES);
  let floor = 0;
  for (let y = 0, tile = 0; y < MAZE_HEIGHT; y++) {
    for (let x = 0; x < MAZE_WIDTH; x++, tile++) {
      floor += open[tile] = half[y]![Math.min(x, MAZE_WIDTH - 1 - x)] === "#" ? 0 : 1;
    }
  }
  if (floor < FLOOR.least || floor > FLOOR.most) return Infinity;

  const lines = [...groupSizes(open, ACROSS), ...groupSizes(open, DOWN)];
  const avenues = lines.filter((length) => length >= AVENUE).length;
  if (avenues < AVENUES.least || avenues > AVENUES.most) return Infinity;

  const exits = (tile: number) => AROUND[tile]!.reduce((sum, next) => sum + open[next]!, 0);
  const plain = open.map((isOpen, tile) => (isOpen && exits(tile) === 2 ? 1 : 0));
  if (Math.max(...groupSizes(plain, AROUND)) > LONGEST_CORRIDOR) return Infinity;

  // Specks of wall look like noise.
  const walls = open.map((isOpen) => 1 - isOpen);
  const blocks = groupSizes(walls, AROUND);
  return blocks.includes(1)
    ? Infinity
    : blocks.reduce((sum, size) => sum + Math.max(0, 4 - size), 0);
}
