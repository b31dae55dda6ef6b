// A disguise makes a puzzle look new while it takes the same steps, so that a neighbour's answers
// are of no use. Each rule allows less: diagonals, regions and cages stay whole only when the grid
// is turned or mirrored, and sums hold only when 1 swaps with the highest digit, 2 with the next, …
import { Random } from "./random.ts";
import { regionsOf, textOf, type Variant, variantOf } from "./sudoku.ts";
import { digitsOf, lineOf } from "../geometry/shape.ts";

export interface Solved {
  puzzle: string;
  solution: string;
}

const upTo = (length: number) => Array.from({ length }, (_, index) => index);

/** For each cell of the disguise, the cell that it shows. */
function sourcesOf({ size, regions, diagonals, cages }: Variant, random: Random): number[] {
  const height = Math.floor(Math.sqrt(size));
  function lines(together: number): number[] {
    if (regions || diagonals || cages) return random.below(2) ? upTo(size).reverse() : upTo(size);
    return random
      .shuffled(upTo(size / together))
      .flatMap((band) => random.shuffled(upTo(together)).map((line) => band * together + line));
  }
  const [rows, columns] = [lines(height), lines(size / height)];
  const transposed = height * height === size && random.below(2) === 1;
  return upTo(size * size).map((cell) => {
    const [row, column] = [rows[Math.floor(cell / size)]!, columns[cell % size]!];
    return transposed ? column * size + row : row * size + column;
  });
}

/** One seed always gives the same disguise. The puzzle may be of any kind. */
export function disguise({ puzzle, solution }: Solved, seed: number | string): Solved {
  const variant = variantOf(puzzle);
  const { size, cages } = variant;
  const random = new Random(seed);
  const sources = sourcesOf(variant, random);
  const digits = upTo(size).map((index) => index + 1);
  const labels = !cages ? random.shuffled(digits) : random.below(2) ? digits.reverse() : digits;

  function moved(line: string): number[] {
    const before = digitsOf(line);
    return sources.map((cell) => labels[before[cell]! - 1] ?? 0);
  }
  const solved = moved(solution);
  const regions = regionsOf(variant);
  const text = textOf({
    ...variant,
    givens: lineOf(moved(puzzle)),
    regions: sources.map((cell) => regions[cell]!.toString(16)).join(""),
    cages: cages?.map((cage) => {
      const cells = cage.cells.map((cell) => sources.indexOf(cell));
      return { cells, sum: cells.reduce((sum, cell) => sum + solved[cell]!, 0) };
    }),
  });
  return { puzzle: text, solution: lineOf(solved) };
}
