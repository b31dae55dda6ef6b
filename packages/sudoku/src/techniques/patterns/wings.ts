import { lowest, sizeOf } from "../../geometry/bits.ts";
import { striking, type Finding } from "../../logic/finding.ts";
import { markOf, type Grid } from "../../logic/grid.ts";

/**
 * A pivot with the digits x and y sees two wings, xz and yz, so one of the wings is z. In an
 * XYZ-Wing the pivot may be z itself.
 */
export function wings(grid: Grid, technique: "xy-wing" | "xyz-wing"): Finding[] {
  const found = [];
  const { digits, shape } = grid;
  const size = technique === "xy-wing" ? 2 : 3;
  for (let pivot = 0; pivot < shape.cellCount; pivot++) {
    if (grid.count(pivot) !== size) continue;
    const tips = [];
    for (const cell of shape.peers[pivot]!) {
      const shared = sizeOf(digits[cell]! & digits[pivot]!);
      if (grid.count(cell) === 2 && shared === size - 1) tips.push(cell);
    }
    for (let i = 0; i < tips.length; i++) {
      for (let j = i + 1; j < tips.length; j++) {
        const a = digits[tips[i]!]!;
        const b = digits[tips[j]!]!;
        if (sizeOf(a & b) !== 1 || (a | b) !== (digits[pivot]! | (a & b))) continue;
        const finding = wingOn(grid, technique, pivot, [tips[i]!, tips[j]!], lowest(a & b));
        if (finding.strikes.length > 0) found.push(finding);
      }
    }
  }
  return found;
}

function wingOn(
  grid: Grid,
  technique: "xy-wing" | "xyz-wing",
  pivot: number,
  tips: number[],
  z: number,
): Finding {
  const cells = [pivot, ...tips];
  const holders = cells.filter((cell) => grid.has(cell, z));
  const victims = grid.shape.seeingAll(holders);
  return striking(technique, grid.marks(victims, 1 << z), () => {
    const ties = tips.map((tip) => lowest(grid.digits[tip]! & ~(1 << z)));
    return {
      digits: [...ties, z],
      cells: { pivot: [pivot], pattern: tips },
      marks: { pattern: grid.marks(cells, ~(1 << z)), extra: grid.marks(cells, 1 << z) },
      links: tips.map((tip, i) => [[markOf(pivot, ties[i]!)], [markOf(tip, ties[i]!)], false]),
    };
  });
}
