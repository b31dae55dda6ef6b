import { InvalidSetupError } from "./errors.ts";
import { MAZES, type Maze } from "./mazes.ts";
import { FRUIT_POINTS, TICKS_PER_SECOND, TILE, TOP_GHOST_SPEED } from "./rules.ts";
import type { Rows, Setup } from "./state.ts";

function checkLevel(level: number): void {
  if (!Number.isSafeInteger(level) || level < 1) {
    throw new InvalidSetupError(`A level is a whole number from 1, not ${String(level)}.`);
  }
}

/** The maze of a level. The ten mazes repeat every ten levels. */
export function mazeFor(level: number): Maze {
  checkLevel(level);
  const { name, rows } = MAZES[(level - 1) % MAZES.length]!;
  return { name, rows: [...rows] };
}

/** The rows that a level of this setup is played on. */
export function rowsFor({ mazes }: Pick<Setup, "mazes">, level: number): Rows {
  checkLevel(level);
  return mazes ? mazes[(level - 1) % mazes.length]! : mazeFor(level).rows;
}

/** World and stage, as players see them: level 10 is "1-10" and level 11 is "2-1". */
export function stageLabel(level: number): string {
  checkLevel(level);
  return `${Math.ceil(level / MAZES.length)}-${((level - 1) % MAZES.length) + 1}`;
}

/** The most ghosts that a level has at once. */
export function ghostCount(level: number): number {
  checkLevel(level);
  return Math.floor(level / 10) + 3;
}

/** A hunting ghost's speed, in tiles a second. Pacman's is 7.5. */
export function ghostSpeed(level: number): number {
  checkLevel(level);
  return (ghostStride(level) * TICKS_PER_SECOND) / TILE;
}

/** The same in units a tick. It climbs steeply through world 1 and passes Pacman's on level 30. */
export function ghostStride(level: number): number {
  if (level <= 10) return 450 + 18 * (level - 1);
  if (level <= 20) return 612 + 9 * (level - 10);
  if (level <= 30) return 702 + 5 * (level - 20);
  return Math.min(752 + 2 * (level - 30), TOP_GHOST_SPEED);
}

/** How long a pellet lasts: 8 seconds, less a fifth of a second for each level, down to 3. */
export function pelletTicks(level: number): number {
  return Math.max(480 - 12 * (level - 1), 180);
}

/** An index into `FRUIT_POINTS`: a better fruit on levels 2, 3, 5, 7 and so on up to 13. */
export function fruitKind(level: number): number {
  return level === 1 ? 0 : Math.min(Math.ceil(level / 2), FRUIT_POINTS.length - 1);
}
