// Cutting a grid into connected pieces: a jigsaw's regions, and a killer's cages.
import { boxesOf } from "../geometry/cells.ts";
import type { Random } from "../puzzle/random.ts";
import type { Cage } from "../rules/cages.ts";
import { LARGEST_CAGE } from "./levels.ts";

function neighboursOf(cell: number, size: number): number[] {
  const column = cell % size;
  const beside = [
    cell - size,
    column > 0 ? cell - 1 : -1,
    column < size - 1 ? cell + 1 : -1,
    cell + size,
  ];
  return beside.filter((other) => other >= 0 && other < size * size);
}

/** How many times two regions trade a cell. Fewer leave the boxes recognisable. */
const TRADES = 40;
/** Boxes have 36 walls between cells. With many more than this, regions are threads that the eye loses. */
const MOST_WALLS = 62;

/** Starts from the boxes, and lets neighbours trade cells as long as each stays in one piece. */
export function randomRegions(size: number, random: Random): string {
  const regions = boxesOf(size);
  const neighbours = regions.map((_, cell) => neighboursOf(cell, size));
  function isWhole(from: number): boolean {
    const reached = new Set([from]);
    for (const cell of reached) {
      for (const other of neighbours[cell]!)
        if (regions[other] === regions[from]) reached.add(other);
    }
    return reached.size === size;
  }
  const countWalls = () =>
    regions.filter((region, cell) => cell % size > 0 && regions[cell - 1] !== region).length +
    regions.filter((region, cell) => cell >= size && regions[cell - size] !== region).length;
  const any = (cells: number[]) => cells[random.below(cells.length)];

  for (let trades = 0, tries = 0; trades < TRADES && tries < 100 * TRADES; tries++) {
    const given = random.below(regions.length);
    const [giver, taker] = [regions[given]!, regions[any(neighbours[given]!)!]!];
    if (giver === taker) continue;
    const borders = (cell: number) =>
      regions[cell] === taker && neighbours[cell]!.some((other) => regions[other] === giver);
    const returned = any([...regions.keys()].filter(borders))!;
    [regions[given], regions[returned]] = [taker, giver];
    if (isWhole(given) && isWhole(returned) && countWalls() <= MOST_WALLS) trades++;
    else [regions[given], regions[returned]] = [giver, taker];
  }
  return regions.map((region) => region + 1).join("");
}

/** Covers a solution with cages whose sizes are drawn from `lengths`. Nothing if a cell is left alone. */
export function randomCages(
  solution: number[],
  lengths: number[],
  random: Random,
): Cage[] | undefined {
  const size = Math.sqrt(solution.length);
  const cageOf = new Map<number, number[]>();
  const fitsIn = (cage: number[], cell: number) =>
    cage.every((other) => solution[other] !== solution[cell]);

  for (const first of solution.keys()) {
    if (cageOf.has(first)) continue;
    let cage = [first];
    cageOf.set(first, cage);
    for (const length = lengths[random.below(lengths.length)]!; cage.length < length;) {
      const free = cage
        .flatMap((cell) => neighboursOf(cell, size))
        .filter((cell) => !cageOf.has(cell) && fitsIn(cage, cell));
      if (free.length === 0) break;
      const next = free[random.below(free.length)]!;
      cage.push(next);
      cageOf.set(next, cage);
    }
    if (cage.length > 1) continue;
    const [smallest] = neighboursOf(first, size)
      .flatMap((cell) => (cageOf.has(cell) ? [cageOf.get(cell)!] : []))
      .filter((other) => other.length < LARGEST_CAGE && fitsIn(other, first))
      .sort((a, b) => a.length - b.length);
    if (!smallest) return undefined;
    (cage = smallest).push(first);
    cageOf.set(first, cage);
  }
  return [...new Set(cageOf.values())].map((cells) => ({
    sum: cells.reduce((sum, cell) => sum + solution[cell]!, 0),
    cells: cells.sort((a, b) => a - b),
  }));
}
