// Several whole units taken together, as the rule of 45 and the law of leftovers need them.
import type { Shape } from "../../geometry/shape.ts";

/** Whole units that do not overlap, so that they hold each digit a known number of times. */
export interface Stretch {
  units: number[];
  has: Set<number>;
}

export const stretchOf = (shape: Shape, units: number[]): Stretch => ({
  units,
  has: new Set(units.flatMap((unit) => shape.units[unit]!)),
});

/** Every run of neighbouring rows, and of columns, that is short of the whole grid. */
export function runsOfLines({ size }: Shape): number[][] {
  const runs = [];
  for (let length = 1; length < size; length++) {
    for (let first = 0; first + length <= size; first++) {
      const rows = Array.from({ length }, (_, index) => first + index);
      runs.push(
        rows,
        rows.map((row) => size + row),
      );
    }
  }
  return runs;
}

/** Each region, and each group of up to `most` that cages, or some other sums, join together. */
export function groupsOfRegions(
  shape: Shape,
  most: number,
  joins: readonly { cells: number[] }[] = shape.cages,
): number[][] {
  const spans = joins.map(({ cells }) => cells.map((cell) => shape.unitOf(cell, 0)));
  const groups = new Map<string, number[]>();
  for (let unit = 2 * shape.size; unit < 3 * shape.size; unit++) groups.set(`${unit}`, [unit]);
  for (const group of groups.values()) {
    if (group.length === most) break;
    const touched = spans.filter((span) => span.some((unit) => group.includes(unit)));
    for (const unit of new Set(touched.flat())) {
      const larger = [...new Set([...group, unit])].sort((a, b) => a - b);
      if (!groups.has(larger.join())) groups.set(larger.join(), larger);
    }
  }
  return [...groups.values()];
}
