import { type Rows, rowsFor, type Setup } from "ninedots-pacman";
import { type Look, lookOf } from "./looks.ts";

/** A maze as it is drawn. */
export interface MazeArt {
  rows: Rows;
  look: Look;
}

/** Any other maze than the ten borrows one of their looks, and always the same one. */
function artOfRows(rows: Rows): MazeArt {
  const hash = [...rows.join("")].reduce((sum, mark) => (sum * 31 + mark.charCodeAt(0)) % 9973, 0);
  return { rows, look: lookOf(hash + 1) };
}

export function artOf(setup: Pick<Setup, "mazes">, level: number): MazeArt {
  const rows = rowsFor(setup, level);
  return setup.mazes ? artOfRows(rows) : { rows, look: lookOf(level) };
}
