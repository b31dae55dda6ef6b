import type { Random } from "../puzzle/random.ts";
import { shuffledLines, sourcesOf } from "../puzzle/turns.ts";
import type { Symmetry } from "./symmetry.ts";

const THREE = [0, 1, 2];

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
  const rows = symmetry === "rotate" ? mirroredLines(random) : shuffledLines(9, 3, random);
  const columns = symmetry === "none" ? shuffledLines(9, 3, random) : mirroredLines(random);
  const transpose = symmetry !== "mirror" && random.below(2) === 1;
  const sources = sourcesOf(rows, columns, transpose);
  return (grid) => grid.map((_, cell) => digits[grid[sources[cell]!]!]!);
}
