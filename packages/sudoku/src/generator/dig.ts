import { CELLS, columnOf, rowOf, upTo } from "../geometry/cells.ts";
import type { Random } from "../puzzle/random.ts";
import type { DiggingOrder, Recipe } from "./levels.ts";
import { orbitOf, type Symmetry } from "./symmetry.ts";

/** What tells whether a classic puzzle will do. It is passed in, so that a first game can do with less. */
export interface Judge {
  countCells(cells: Uint8Array, limit: number): number;
  /** In tenths, or `Infinity` if that is above `ceiling`. */
  rate(cells: Uint8Array, ceiling: number): number;
}

function cellsInOrder(order: DiggingOrder, random: Random): number[] {
  const reading = upTo(CELLS);
  if (order === "reading") return reading;
  if (order === "random") return random.shuffled(reading);
  const path = reading.map((cell) => (rowOf(cell) % 2 ? cell + 8 - 2 * columnOf(cell) : cell));
  if (order === "s-path") return path;
  return [...path.filter((_, i) => i % 2 === 0), ...path.filter((_, i) => i % 2 === 1)];
}

/** How full a cell's row and column are, given the givens in each row and then each column. */
export const crowding = (cell: number, givens: ArrayLike<number>): number =>
  givens[rowOf(cell)]! ** 2 + givens[9 + columnOf(cell)]! ** 2;

/**
 * Digs as far as the solution stays unique, then puts givens back into the sparsest lines until
 * the blanks are right, passing over any that would make the puzzle too easy. Gives nothing if this
 * grid does not yield the recipe. The puzzle may still be too hard.
 */
export function dig(
  solution: Uint8Array,
  recipe: Recipe,
  symmetry: Symmetry,
  random: Random,
  { countCells, rate }: Judge,
): Uint8Array | undefined {
  const [fewest, most] = recipe.givens;
  const target = recipe.blanks[0] + random.below(recipe.blanks[1] - recipe.blanks[0] + 1);
  const puzzle = solution.slice();
  const givens = new Int8Array(18).fill(9); // in the rows, then in the columns
  let blanks = 0;
  const set = (orbit: number[], given: boolean) => {
    const change = given ? 1 : -1;
    for (const cell of orbit) {
      puzzle[cell] = given ? solution[cell]! : 0;
      givens[rowOf(cell)]! += change;
      givens[9 + columnOf(cell)]! += change;
      blanks -= change;
    }
  };

  const dug: number[][] = [];
  const tried = new Set<number>();
  for (const cell of cellsInOrder(recipe.order, random)) {
    if (tried.has(cell)) continue;
    const orbit = orbitOf(cell, symmetry);
    for (const member of orbit) tried.add(member);
    set(orbit, false);
    if (givens.every((count) => count >= fewest) && countCells(puzzle, 2) === 1) dug.push(orbit);
    else set(orbit, true);
  }

  const tooEasy = recipe.tenths[0] - 1;
  const isHardEnough = () => tooEasy < 0 || rate(puzzle, tooEasy) === Infinity;
  const isSpread = () => givens.every((count) => count <= most);
  if (blanks < target || !isSpread() || !isHardEnough()) return undefined;

  // More givens never bring a lost hard step back, so each hole is tried once.
  const holes = random.shuffled(dug);
  while (blanks > target && holes.length > 0) {
    const sparsest = holes.reduce((a, b) =>
      crowding(b[0]!, givens) < crowding(a[0]!, givens) ? b : a,
    );
    holes.splice(holes.indexOf(sparsest), 1);
    set(sparsest, true);
    if (blanks < target || !isSpread() || !isHardEnough()) set(sparsest, false);
  }
  return blanks === target ? puzzle : undefined;
}
