import { boxOf } from "../../geometry/cells.ts";
import { membersOf, nextSubset, sizeOf, unionOf } from "../../geometry/bits.ts";
import { type Finding, striking } from "../../logic/finding.ts";
import type { Grid } from "../../logic/grid.ts";
import { cellsAt, COLUMN, ROW } from "../../logic/units.ts";
import { marksOf } from "../../logic/victims.ts";

const NAMES = { 2: "x-wing", 3: "swordfish", 4: "jellyfish" } as const;
type Size = keyof typeof NAMES;

interface Fish {
  digit: number;
  /** The first of the base lines' kind. `base` and `cover` are masks of lines. */
  kind: number;
  base: number;
  cover: number;
}

/**
 * A fish but for a few candidates in one box, its fins. Either a fin is true or the fish is, so
 * what the fish would strike goes if it also sees the fins.
 */
export function finnedFish(grid: Grid, size: Size): Finding[] {
  const found = [];
  const places = new Uint32Array(9);
  for (const kind of [ROW, COLUMN]) {
    for (let digit = 1; digit <= 9; digit++) {
      let lines = 0;
      for (let line = 0; line < 9; line++) {
        places[line] = grid.placesOf(kind + line, digit);
        if (sizeOf(places[line]!) >= 2) lines |= 1 << line;
      }
      for (let base = 0; (base = nextSubset(base, lines));) {
        if (sizeOf(base) !== size) continue;
        const reach = unionOf(places, 0, base);
        // The fins' box must leave one of its three lines to the cover.
        if (sizeOf(reach) <= size || sizeOf(reach) > size + 2) continue;
        for (let cover = 0; (cover = nextSubset(cover, reach));) {
          const finding = sizeOf(cover) === size && withFins(grid, { digit, kind, base, cover });
          if (finding) found.push(finding);
        }
      }
    }
  }
  return found;
}

function withFins(grid: Grid, { digit, kind, base, cover }: Fish): Finding | undefined {
  const lines = membersOf(base).map((line) => kind + line);
  const within = (units: number[], places: number) =>
    units.flatMap((unit) => cellsAt(unit, grid.placesOf(unit, digit) & places));
  const fins = within(lines, ~cover);
  const inBox = (cell: number) => boxOf(cell) === boxOf(fins[0]!);
  if (!fins.every(inBox)) return undefined;
  const leanest = Math.min(...lines.map((unit) => sizeOf(grid.placesOf(unit, digit) & cover)));
  const crossing = membersOf(cover).map((line) => COLUMN - kind + line);
  const victims = within(crossing, ~base).filter(inBox);
  if (leanest === 0 || victims.length === 0) return undefined;

  // Without its fins, a sashimi fish would collapse into a single.
  const form = leanest === 1 ? "sashimi" : "finned";
  return striking(`${form}-${NAMES[lines.length as Size]}`, marksOf(victims, digit), () => {
    const body = within(lines, cover);
    return {
      digits: [digit],
      units: { base: lines, cover: crossing },
      cells: { pattern: body, extra: fins },
      marks: { pattern: marksOf(body, digit), extra: marksOf(fins, digit) },
    };
  });
}
