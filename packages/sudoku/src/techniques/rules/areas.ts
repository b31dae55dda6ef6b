import type { Layout } from "../../logic/layout.ts";

/** Whole units that do not overlap, so that they hold each digit a known number of times. */
export interface Area {
  units: number[];
  has: Set<number>;
}

export const areaOf = (layout: Layout, units: number[]): Area => ({
  units,
  has: new Set(units.flatMap((unit) => layout.units[unit]!)),
});

/** Every run of neighbouring rows, and of columns, that is short of the whole grid. */
export function runsOfLines({ size }: Layout): number[][] {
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

/** Each region, and each group of up to `most` that cages join together. */
export function groupsOfRegions(layout: Layout, most: number): number[][] {
  const spans = layout.shape.cages.map(({ cells }) => cells.map((cell) => layout.unitOf(cell, 0)));
  const groups = new Map<string, number[]>();
  for (let unit = 2 * layout.size; unit < 3 * layout.size; unit++) groups.set(`${unit}`, [unit]);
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

/** Works something out once for each layout. */
export function perLayout<Value>(make: (layout: Layout) => Value): (layout: Layout) => Value {
  const made = new WeakMap<Layout, Value>();
  return (layout) => {
    if (!made.has(layout)) made.set(layout, make(layout));
    return made.get(layout)!;
  };
}
