import { lowest, sizeOf } from "../../geometry/bits.ts";
import { type Finding, striking } from "../../logic/finding.ts";
import { type Grid, markOf } from "../../logic/grid.ts";
import { haveVictims, victimsOf } from "../../logic/victims.ts";

const tips = /* @__PURE__ */ new Uint8Array(256);

/**
 * A pivot with the digits x and y sees two wings, xz and yz, so one of the wings is z. In an
 * XYZ-Wing the pivot may be z itself.
 */
export function wings(grid: Grid, technique: "xy-wing" | "xyz-wing"): Finding[] {
  const found = [];
  const { digits, shape } = grid;
  const size = technique === "xy-wing" ? 2 : 3;
  const pairs = [];
  for (let cell = 0; cell < shape.cellCount; cell++) if (grid.count(cell) === 2) pairs.push(cell);
  for (let pivot = 0; pivot < shape.cellCount; pivot++) {
    if (grid.count(pivot) !== size) continue;
    let count = 0;
    for (let i = 0; i < pairs.length; i++) {
      // Written in any case, and kept only if it is a tip: a branch would be mispredicted.
      const cell = (tips[count] = pairs[i]!);
      count += +shape.sees(pivot, cell) & +(sizeOf(digits[cell]! & digits[pivot]!) === size - 1);
    }
    // They are tried in the order of the pivot's peers, which on a classic grid they have already.
    if (count > 1 && !shape.isClassic) {
      const peers = shape.peers[pivot]!;
      tips.subarray(0, count).sort((a, b) => peers.indexOf(a) - peers.indexOf(b));
    }
    for (let i = 0; i < count; i++) {
      for (let j = i + 1; j < count; j++) {
        const a = digits[tips[i]!]!;
        const b = digits[tips[j]!]!;
        if (sizeOf(a & b) !== 1 || (a | b) !== (digits[pivot]! | (a & b))) continue;
        const z = lowest(a & b);
        if (haveVictims(grid, tips[i]!, tips[j]!, size === 3 ? pivot : tips[i]!, z))
          found.push(wingOn(grid, technique, pivot, [tips[i]!, tips[j]!], z));
      }
    }
  }
  return found;
}

function wingOn(
  grid: Grid,
  technique: "xy-wing" | "xyz-wing",
  pivot: number,
  ends: number[],
  z: number,
): Finding {
  const cells = [pivot, ...ends];
  const holders = cells.filter((cell) => grid.has(cell, z));
  return striking(technique, victimsOf(grid, holders, z), () => {
    const ties = ends.map((tip) => lowest(grid.digits[tip]! & ~(1 << z)));
    return {
      digits: [...ties, z],
      cells: { pivot: [pivot], pattern: ends },
      marks: { pattern: grid.marks(cells, ~(1 << z)), extra: grid.marks(cells, 1 << z) },
      links: ends.map((tip, i) => [[markOf(pivot, ties[i]!)], [markOf(tip, ties[i]!)], false]),
    };
  });
}
