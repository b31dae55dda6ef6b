import { membersOf } from "../../geometry/bits.ts";
import { both, type CellSet, overlap, setOf } from "../../geometry/cell-set.ts";
import type { AlmostLocked } from "../../logic/almost-locked.ts";
import type { Finding, Pattern } from "../../logic/finding.ts";
import { markOf } from "../../logic/grid.ts";
import { type Scene, Shortest } from "../../logic/scene.ts";
import { marksIn, marksOf } from "../../logic/victims.ts";

interface Blossom {
  petals: AlmostLocked[];
  cellCount: number;
  victims: CellSet;
}

/** Each candidate of a stem cell would lock a set of its own, a petal, and every petal has z. */
export function deathBlossoms(scene: Scene): Finding[] {
  const { grid, sets } = scene;
  const kept = new Shortest(scene);
  for (let stem = 0; stem < grid.shape.cellCount; stem++) {
    if (grid.count(stem) < 2) continue;
    const [digits, stemSet] = [membersOf(grid.digits[stem]!), setOf([stem], grid.shape.cellCount)];
    const choices = digits.map((digit) =>
      sets.filter(({ groups }) => groups[digit] && overlap(groups[digit].seenBy, stemSet)),
    );
    for (const z of membersOf(grid.shape.allDigits & ~grid.digits[stem]!)) {
      const bud: Blossom = { petals: [], cellCount: 0, victims: grid.cellsWith(z) };
      for (const blossom of choices.reduce((all, petals) => grow(all, petals, z), [bud])) {
        kept.offer("death-blossom", marksIn(blossom.victims, z), blossom.cellCount, () =>
          drawing(stem, digits, z, blossom.petals),
        );
      }
    }
  }
  return kept.findings;
}

/** Adds a petal in every way, and keeps the smallest blossom for each set of victims. */
function grow(blossoms: Blossom[], choices: AlmostLocked[], z: number): Blossom[] {
  const grown = new Map<string, Blossom>();
  for (const blossom of blossoms) {
    for (const petal of choices) {
      if (!petal.groups[z] || !overlap(blossom.victims, petal.groups[z].seenBy)) continue;
      const victims = both(blossom.victims, petal.groups[z].seenBy);
      const cellCount = blossom.cellCount + petal.cells.length;
      if (cellCount < (grown.get(victims.join())?.cellCount ?? Infinity))
        grown.set(victims.join(), { petals: [...blossom.petals, petal], cellCount, victims });
    }
  }
  return [...grown.values()];
}

function drawing(stem: number, digits: number[], z: number, petals: AlmostLocked[]): Pattern {
  const links = digits.map((digit, i) => {
    const tied = marksOf(petals[i]!.groups[digit]!.cells, digit);
    return [[markOf(stem, digit)], tied, false] as const;
  });
  return {
    digits: [...digits, z],
    cells: { pivot: [stem], pattern: petals.flatMap((petal) => petal.cells) },
    marks: {
      pattern: links.flatMap(([from, to]) => [...from, ...to]),
      extra: petals.flatMap((petal) => marksOf(petal.groups[z]!.cells, z)),
    },
    links,
    sets: petals,
  };
}
