// Streets cut the left half of the maze into plots, and plots are joined into blocks. A street
// stays open only where it runs between two blocks, so it cannot end blindly or widen:
//
//   A A B      ###.#
//   C A B  →   ..#.#
//              #.#.#
//
// The border is a block too. A plot that joins it breaks the long street around the maze.
import { MAZE_HEIGHT, MAZE_WIDTH } from "../mazes.ts";
import type { Dice } from "./dice.ts";
import { FILLERS, type Shape, type Style } from "./styles.ts";

export const MIDDLE = (MAZE_WIDTH - 1) / 2;

/** The columns of the left half's streets. */
const AVENUES = [
  [1, 3, 5, 7, 9],
  [1, 3, 5, 7, 9],
  [1, 4, 6, 8],
  [1, 3, 6, 8],
  [1, 3, 5, 8],
  [1, 4, 6, 9],
  [1, 4, 7, 9],
  [1, 3, 5, 7],
];

/** The rows of the streets. Most have a thin wall between them, and two or four a thick one. */
function layStreets(dice: Dice): number[] {
  const thick = dice.pick([2, 2, 4, 4, 4]);
  const gaps = Array<number>((MAZE_HEIGHT - 3 - 3 * thick) / 2).fill(2);
  for (let n = 0; n < thick; n++) gaps.splice(dice.below(gaps.length + 1), 0, 3);
  const streets = [1];
  for (const gap of gaps) streets.push(streets[streets.length - 1]! + gap);
  return streets;
}

const FREE = -1;
const BORDER = 0;

interface Plan {
  /** Each plot's block, by row and column. */
  plots: number[][];
  /** The blocks that are one with their mirror image. */
  bridges: Set<number>;
  /** How many blocks are not of the style's shapes. */
  fillers: number;
}

function planBlocks(dice: Dice, style: Style, width: number, height: number): Plan {
  const plots = Array.from({ length: height }, () => Array<number>(width).fill(FREE));
  const plan = { plots, bridges: new Set([BORDER]), fillers: 0 };
  let blocks = BORDER;
  const last = width - 1;

  // A centrepiece, for the eye to rest on.
  const tall = height % 2 === 0 ? 2 : dice.pick([1, 1, 3]);
  const wide = tall === 1 ? 2 : dice.pick([1, 1, 2]);
  plan.bridges.add(++blocks);
  for (let y = (height - tall) / 2; y < (height + tall) / 2; y++) {
    const waist = tall !== 3 || 2 * y + 1 === height;
    plots[y]!.fill(blocks, width - (waist ? wide : 1));
  }

  // Buttresses on the sides, in a pair or alone, and at times a keystone above or below.
  const buttress = 1 + dice.below(Math.floor(height / 2) - 1);
  const sides = [[buttress, height - 1 - buttress], [buttress + 1], [height - 2 - buttress]];
  for (const y of dice.chance(65) ? sides[0]! : dice.pick(sides)) plots[y]![0] = BORDER;
  for (const y of [0, height - 1]) if (dice.chance(45)) plots[y]![last] = BORDER;

  plots.forEach((row, y) =>
    row.forEach((_, x) => {
      if (row[x] !== FREE) return;
      const fits = (shape: Shape) => shape.every(([dx, dy]) => plots[y + dy]?.[x + dx] === FREE);
      let fitting = style.shapes.filter(fits);
      if (fitting.length === 0) [fitting, plan.fillers] = [FILLERS.filter(fits), plan.fillers + 1];
      const shape = fitting.length > 0 ? dice.pick(fitting) : [[0, 0] as const];
      blocks++;
      for (const [dx, dy] of shape) plots[y + dy]![x + dx] = blocks;
      const touching = shape.filter(([dx]) => x + dx === last).length;
      const bridging = shape.length === 1 || (shape.length < 4 && dice.chance(75));
      if (touching > 0 && bridging) plan.bridges.add(blocks);
    }),
  );
  return plan;
}

/** The left half, with the middle column: true for a wall. */
export function drawWalls(dice: Dice, style: Style): { walls: boolean[][]; fillers: number } {
  const avenues = dice.pick(AVENUES);
  const streets = layStreets(dice);
  const width = avenues.filter((x) => x < MIDDLE).length;
  const { plots, bridges, fillers } = planBlocks(dice, style, width, streets.length - 1);

  const walls = Array.from({ length: MAZE_HEIGHT }, () => Array<boolean>(MIDDLE + 1));
  // With the border around them, and their mirror images beyond the middle.
  const blocks = [[], ...plots, []].map((row: number[]) => {
    const inmost = row[width - 1] ?? BORDER;
    const own = Array.from({ length: width }, (_, x) => row[x] ?? BORDER);
    return [BORDER, ...own, bridges.has(inmost) ? inmost : -inmost];
  });
  // A tile on a street lies between two plots, and any other within one.
  for (let y = 0, above = 0; y < MAZE_HEIGHT; y++) {
    const below = y === streets[above] ? above + 1 : above;
    for (let x = 0, left = 0; x <= MIDDLE; x++) {
      const right = x === avenues[left] ? left + 1 : left;
      const [up, down] = [blocks[above]!, blocks[below]!];
      walls[y]![x] = up[left] === up[right] && up[left] === down[left] && up[left] === down[right];
      left = right;
    }
    above = below;
  }
  return { walls, fillers };
}
