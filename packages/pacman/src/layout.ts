import { MAZE_HEIGHT, MAZE_WIDTH, MAZES } from "./mazes.ts";
import { TILE } from "./rules.ts";
import {
  DOT,
  EMPTY,
  PELLET,
  type Actor,
  type Direction,
  type Game,
  type Point,
  type Rows,
} from "./state.ts";

/** Clockwise. A set of ways is a mask with the bits 1, 2, 4 and 8 in this order. */
export const DIRECTIONS: readonly Direction[] = ["up", "right", "down", "left"];

const TILES = MAZE_WIDTH * MAZE_HEIGHT;
const WIDTH = MAZE_WIDTH * TILE;
const HEIGHT = MAZE_HEIGHT * TILE;

export function wayOf(direction: Direction): number {
  return direction === "up" ? 1 : direction === "right" ? 2 : direction === "down" ? 4 : 8;
}

export const reverseOf = (way: number) => ((way << 2) | (way >> 2)) & 15;
export const directionOf = (way: number) => DIRECTIONS[31 - Math.clz32(way)]!;

/** A maze in the form that the simulation reads. Tiles are numbered in reading order. */
export interface MazeLayout {
  /** The open ways out of each tile; 0 for a wall. */
  exits: Uint8Array;
  /** See `waysInSight`. */
  sight: Uint8Array;
  dots: readonly number[];
  dotCount: number;
  start: Point;
  graves: readonly Point[];
}

const layouts: MazeLayout[] = [];

const ownLayouts = new WeakMap<Rows, MazeLayout>();
/** By their text too, as every copy of a game has rows of its own. Each holds 200 kB. */
const recentLayouts = new Map<string, MazeLayout>();
const MOST_RECENT = 20;

export function layoutOf({ level, setup: { mazes } }: Game): MazeLayout {
  if (mazes === undefined) {
    const index = (level - 1) % MAZES.length;
    return (layouts[index] ??= readLayout(MAZES[index]!.rows));
  }
  const rows = mazes[(level - 1) % mazes.length]!;
  return ownLayouts.get(rows) ?? learnLayout(rows);
}

function learnLayout(rows: Rows): MazeLayout {
  const text = rows.join("");
  const layout = recentLayouts.get(text) ?? readLayout(rows);
  recentLayouts.set(text, layout);
  if (recentLayouts.size > MOST_RECENT) recentLayouts.delete(recentLayouts.keys().next().value!);
  ownLayouts.set(rows, layout);
  return layout;
}

function readLayout(rows: Rows): MazeLayout {
  const tiles = [...rows.join("")];
  const dots = tiles.map((mark) => (mark === "." ? DOT : mark === "o" ? PELLET : EMPTY));
  const exitsOf = (tile: number) =>
    [1, 2, 4, 8].reduce((ways, way) => (tiles[beside(tile, way)] === "#" ? ways : ways | way), 0);
  const exits = Uint8Array.from(tiles, (mark, tile) => (mark === "#" ? 0 : exitsOf(tile)));
  return {
    exits,
    sight: linesOfSight(exits),
    dots,
    dotCount: dots.filter((dot) => dot !== EMPTY).length,
    start: centreOf(tiles.indexOf("P")),
    graves: tiles.flatMap((mark, tile) => (mark === "G" ? [centreOf(tile)] : [])),
  };
}

function linesOfSight(exits: Uint8Array): Uint8Array {
  const sight = new Uint8Array(TILES * TILES);
  for (let from = 0; from < TILES; from++) {
    for (const way of [1, 2, 4, 8]) {
      for (let tile = from; (exits[tile]! & way) !== 0;) {
        tile = beside(tile, way);
        if (tile === from) break;
        sight[tile * TILES + from]! |= way;
      }
    }
  }
  return sight;
}

/** The ways in which `target` lies straight ahead of `tile`, with no wall between. */
export function waysInSight(layout: MazeLayout, tile: number, target: number): number {
  return layout.sight[target * TILES + tile]!;
}

/** The next tile in one way, round the edges. */
export function beside(tile: number, way: number): number {
  if (way === 1) return (tile + TILES - MAZE_WIDTH) % TILES;
  if (way === 4) return (tile + MAZE_WIDTH) % TILES;
  const column = tile % MAZE_WIDTH;
  return tile - column + ((column + (way === 2 ? 1 : MAZE_WIDTH - 1)) % MAZE_WIDTH);
}

export function centreOf(tile: number): Point {
  return { x: (tile % MAZE_WIDTH) * TILE, y: Math.floor(tile / MAZE_WIDTH) * TILE };
}

/** The tile whose centre is nearest. */
export function tileAt({ x, y }: Point): number {
  const column = wrap(((x + TILE / 2) / TILE) | 0, MAZE_WIDTH);
  const row = wrap(((y + TILE / 2) / TILE) | 0, MAZE_HEIGHT);
  return row * MAZE_WIDTH + column;
}

/** How far an actor has come since the last tile centre: 0 on a centre. */
export function pastCentre(actor: Actor): number {
  // One of the two coordinates is always a whole number of tiles.
  const offset = (actor.x + actor.y) % TILE;
  const forwards = actor.direction === "right" || actor.direction === "down";
  return forwards || offset === 0 ? offset : TILE - offset;
}

/** Moves an actor along its direction (backwards, for a negative distance), round the edges. */
export function move(actor: Actor, distance: number): void {
  const { direction } = actor;
  if (direction === "right") actor.x = wrap(actor.x + distance, WIDTH);
  else if (direction === "left") actor.x = wrap(actor.x - distance, WIDTH);
  else if (direction === "down") actor.y = wrap(actor.y + distance, HEIGHT);
  else actor.y = wrap(actor.y - distance, HEIGHT);
}

function wrap(value: number, size: number): number {
  return value < 0 ? value + size : value >= size ? value - size : value;
}

/** Across plus down, by the shorter way round. */
export function distanceBetween(a: Point, b: Point): number {
  const across = Math.abs(a.x - b.x);
  const down = Math.abs(a.y - b.y);
  return Math.min(across, WIDTH - across) + Math.min(down, HEIGHT - down);
}
