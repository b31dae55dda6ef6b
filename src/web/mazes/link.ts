// A maze that is shared in the link itself, for where there is no server to keep it. Its track is
// its name, `~1`, and a character for each two tiles: "Rings~10000000003eeee…".
import { checkMaze, MAZE_HEIGHT, MAZE_WIDTH } from "ninedots-pacman";
import { LIMITS } from "../../contract/constants.ts";

export interface LinkedMaze {
  name: string;
  rows: string[];
}

const TILES = "# .oGP";
const MARK = "~1";
const RADIX = TILES.length ** 2;

/** The same for one maze under any name. */
export function packTiles(rows: string[]): string {
  const pairs = rows.join("").match(/..?/g) ?? [];
  const numberOf = ([first, second = "#"]: string) =>
    TILES.indexOf(first!) * TILES.length + TILES.indexOf(second);
  return pairs.map((pair) => numberOf(pair).toString(RADIX)).join("");
}

export const trackOfMaze = ({ name, rows }: LinkedMaze): string => name + MARK + packTiles(rows);

/** Undefined if the link is damaged, or its maze cannot be played. */
export function mazeOfTrack(track: string): LinkedMaze | undefined {
  const [, name = "", packed = ""] = /^(.*)~1([0-9a-z]{219})$/s.exec(track) ?? [];
  const tiles = [...packed]
    .map((symbol) => parseInt(symbol, RADIX))
    .map((pair) => TILES[Math.floor(pair / TILES.length)]! + TILES[pair % TILES.length]!)
    .join("");
  const rows = Array.from({ length: MAZE_HEIGHT }, (_, row) =>
    tiles.slice(row * MAZE_WIDTH, (row + 1) * MAZE_WIDTH),
  );
  const isSound = name.length <= LIMITS.titleLength && checkMaze(rows).length === 0;
  return isSound ? { name, rows } : undefined;
}
