import { beside, DIRECTIONS, layoutOf, tileAt, wayOf } from "./layout.ts";
import type { Direction, Game, Point } from "./state.ts";

/** The tiles that a ghost at this place sees in each direction, nearest first. */
export function tilesInSight(game: Game, from: Point): Record<Direction, number[]> {
  const { exits } = layoutOf(game);
  const own = tileAt(from);
  const lines = DIRECTIONS.map((direction) => {
    const way = wayOf(direction);
    const line: number[] = [];
    for (let tile = own; exits[tile]! & way && (tile = beside(tile, way)) !== own;) line.push(tile);
    return [direction, line];
  });
  return Object.fromEntries(lines) as Record<Direction, number[]>;
}
