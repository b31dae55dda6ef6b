import { checkMaze } from "../check-maze.ts";
import { InvalidSetupError } from "../errors.ts";
import type { Maze } from "../mazes.ts";
import { offlineSeed } from "../offline-seed.ts";
import { createDice } from "./dice.ts";
import { furnish, mirrored } from "./furnish.ts";
import { flawsOf } from "./judge.ts";
import { EPITHETS, STYLES } from "./styles.ts";
import { drawWalls } from "./walls.ts";

/** The best of so many drafts is taken, or else the first good one after them. */
const DRAFTS = 20;

/** The maze of a seed, which is a safe integer or any text. What a seed gives never changes. */
export function generateMaze(seed: number | string): Maze {
  if (typeof seed !== "string" && !Number.isSafeInteger(seed)) {
    throw new InvalidSetupError(`A maze's seed is an integer or a text, not ${String(seed)}.`);
  }
  const dice = createDice(typeof seed === "string" ? offlineSeed(0, seed) : seed);
  const style = dice.pick(STYLES);
  const name = `${dice.pick(EPITHETS)} ${dice.pick(style.places)}`;

  let best = { rows: [] as string[], flaws: Infinity };
  for (let draft = 0; draft < DRAFTS || best.flaws === Infinity; draft++) {
    const { walls, fillers } = drawWalls(dice, style);
    const half = furnish(dice, walls);
    const flaws = half ? flawsOf(half) + fillers : Infinity;
    if (flaws >= best.flaws) continue;
    const rows = mirrored(half!);
    if (checkMaze(rows).length === 0) best = { rows, flaws };
  }
  return { name, rows: best.rows };
}
