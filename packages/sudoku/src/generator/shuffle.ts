import { columnOf, rowOf } from "../geometry/cells.ts";
import type { Random } from "../puzzle/random.ts";
import type { Symmetry } from "./symmetry.ts";

const THREE = [0, 1, 2];

function anyLines(random: Random): number[] {
  return random.shuffled(THREE).flatMap((band) => random.shuffled(THREE).map((i) => band * 3 + i));
}

/** An order in which lines that mirror each other still do. */
function mirroredLines(random: Random): number[] {
  const band = random.below(2) * 6;
  const half = [...random.shuffled(THREE).map((i) => band + i), 3 + random.below(2) * 2];
  return [...half, 4, ...half.map((line) => 8 - line).reverse()];
}

/** A random move that keeps any grid's validity and symmetry, to apply to a puzzle and its solution. */
export function randomShuffle(
  symmetry: Symmetry,
  random: Random,
): (grid: Uint8Array) => Uint8Array {
  const digits = [0, ...random.shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9])];
  const rows = symmetry === "rotate" ? mirroredLines(random) : anyLines(random);
  const columns = symmetry === "none" ? anyLines(random) : mirroredLines(random);
  const transpose = symmetry !== "mirror" && random.below(2) === 1;
  return (grid) =>
    grid.map((_, cell) => {
      const row = rows[rowOf(cell)]!;
      const column = columns[columnOf(cell)]!;
      return digits[grid[transpose ? column * 9 + row : row * 9 + column]!]!;
    });
}
