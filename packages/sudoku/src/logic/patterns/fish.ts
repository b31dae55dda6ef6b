import { ALL_PLACES, lockedSets, membersOf, unionOf } from "../bits.ts";
import { inOrder, striking, type Finding, type Ranked } from "../finding.ts";
import type { Grid } from "../grid.ts";
import { cellsAt, COLUMN, ROW } from "../units.ts";

const FISH = { 2: "x-wing", 3: "swordfish", 4: "jellyfish" } as const;

/** In `size` lines a digit is confined to `size` crossing lines, which have no room for more. */
export function fish(grid: Grid, size: 2 | 3 | 4): Finding[] {
  const found: Ranked[] = [];
  const places = new Array<number>(10).fill(0);
  for (const kind of [COLUMN, ROW]) {
    for (let digit = 1; digit <= 9; digit++) {
      for (let line = 0; line < 9; line++) places[line] = grid.placesOf(kind + line, digit);
      for (const lines of lockedSets(places, 0, size)) {
        const crossing = unionOf(places, 0, lines);
        if ((unionOf(places, 0, ALL_PLACES & ~lines) & crossing) === 0) continue;
        found.push([fishOn(grid, size, digit, kind, lines, crossing), -kind, lines]);
      }
    }
  }
  return inOrder(found);
}

function fishOn(
  grid: Grid,
  size: 2 | 3 | 4,
  digit: number,
  kind: number,
  lines: number,
  crossing: number,
): Finding {
  const base = membersOf(lines).map((line) => kind + line);
  const cover = membersOf(crossing).map((line) => COLUMN - kind + line);
  const victims = cover.flatMap((unit) => cellsAt(unit, grid.placesOf(unit, digit) & ~lines));
  return striking(FISH[size], grid.marks(victims, 1 << digit), () => {
    const cells = base.flatMap((unit) => cellsAt(unit, grid.placesOf(unit, digit)));
    return {
      digits: [digit],
      units: { base, cover },
      cells: { pattern: cells },
      marks: { pattern: grid.marks(cells, 1 << digit) },
    };
  });
}
