// Lays out thermometers, arrows and other lines as a setter does: before there are any digits, in a
// symmetry, all over the grid, with gentle bends, and with none crossing another.
import { boxOf, columnOf, rowOf, upTo } from "../../geometry/cells.ts";
import type { Random } from "../../puzzle/random.ts";
import type { Clue, ClueName } from "../../rules/clues/kind.ts";
import { areWellLaid } from "./looks.ts";
import { imagesOf, type Symmetry } from "./symmetries.ts";

const SIZE = 9;

export interface LineStyle {
  /** Each line's rule and length are drawn from these. */
  lines: readonly (readonly [rule: ClueName, lengths: readonly number[]])[];
  /** The fewest and the most cells that lie on lines. */
  covered: readonly [number, number];
}

/** Clockwise from the right, so that the odd ones slant. */
// prettier-ignore
const HEADINGS = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]] as const;
/** In eighths of a full turn. A line keeps to one of these manners. */
const BENDS = [
  [0, 0, 0, 2, -2],
  [0, 0, 0, 1, -1],
  [0, 0, 0, 1, 1, 2],
  [0, 0, 0, -1, -1, -2],
];

const pick = <Item>(list: readonly Item[], random: Random) => list[random.below(list.length)]!;

const areBeside = (a: number, b: number) =>
  Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b)) <= 1;

function randomLine(first: number, length: number, random: Random): number[] | undefined {
  const cells = [first];
  const bends = pick(BENDS, random);
  let heading = 2 * random.below(4) + +(random.below(3) === 0);
  for (let turns = 0; cells.length < length;) {
    const [down, right] = HEADINGS[heading]!;
    const [row, column] = [rowOf(cells.at(-1)!) + down, columnOf(cells.at(-1)!) + right];
    if (Math.min(row, column) < 0 || Math.max(row, column) >= SIZE) return undefined;
    const next = row * SIZE + column;
    // One that curls up against itself is hard to follow.
    if (cells.slice(0, -1).some((cell) => areBeside(cell, next))) return undefined;
    cells.push(next);
    const bend = 2 * turns < length - 2 ? pick(bends, random) : 0;
    turns += +(bend !== 0);
    heading = (heading + bend + 8) % 8;
  }
  return cells;
}

/** What a line takes up: its cells, and the corners that it slants through, as numbers beyond them. */
const roomOf = (cells: readonly number[]) => [
  ...cells,
  ...cells
    .slice(1)
    .flatMap((cell, at) => (areBeside(cell, cells[at]!) ? [] : 1000 + cell + cells[at]!)),
];

/** The lines, each with its images. Nothing if they do not come out well spread and varied. */
export function layLines(
  { lines, covered }: LineStyle,
  symmetry: Symmetry,
  random: Random,
): Clue[][] | undefined {
  const taken = new Set<number>();
  const inBoxes = upTo(SIZE).map(() => 0);
  const sets: Clue[][] = [];
  let count = 0;
  const offset = random.below(lines.length);
  for (let tries = 0; count < covered[0] && tries < 40; tries++) {
    const [rule, lengths] = lines[(offset + sets.length) % lines.length]!;
    const length = pick(lengths, random);
    for (let draws = 0; draws < 40; draws++) {
      // Of two cells, it starts from the one whose box is the emptier.
      const [a, b] = [random.below(SIZE * SIZE), random.below(SIZE * SIZE)];
      const line = randomLine(inBoxes[boxOf(a)]! <= inBoxes[boxOf(b)]! ? a : b, length, random);
      if (!line || line.some((cell) => taken.has(cell))) continue;
      const images = imagesOf(line, symmetry);
      const room = images.flatMap(roomOf);
      const isFree = new Set(room).size === room.length && !room.some((one) => taken.has(one));
      if (!isFree || count + length * images.length > covered[1]) continue;
      for (const one of room) taken.add(one);
      for (const cell of images.flat()) inBoxes[boxOf(cell)]!++;
      count += length * images.length;
      sets.push(images.map((cells) => ({ rule, cells })));
      break;
    }
  }
  return count >= covered[0] && areWellLaid(sets.flat(), SIZE, lines.length) ? sets : undefined;
}
