import { lowest, membersOf, unionOf } from "../../geometry/bits.ts";
import { BarrenDigits } from "../../logic/barren-digits.ts";
import { chosenMembers, chosenSets, listChoices } from "../../logic/choices.ts";
import { type Finding, inOrder, type Ranked, striking } from "../../logic/finding.ts";
import { type Grid, markOf } from "../../logic/grid.ts";

const FISH = { 2: "x-wing", 3: "swordfish", 4: "jellyfish" } as const;

/** Reused, as making a typed array costs more than the search. */
const places = /* @__PURE__ */ new Uint32Array(16);

const barrenBySearch: BarrenDigits[] = [];

/** In `size` lines a digit is confined to `size` crossing lines, which have no room for more. */
export function fish(grid: Grid, size: 2 | 3 | 4, fewestLines = 0): Finding[] {
  const found: Ranked[] = [];
  const { size: side, allPlaces } = grid.shape;
  const barren = (barrenBySearch[8 * size + fewestLines] ??= new BarrenDigits());
  const fresh = barren.freshIn(grid);
  let fruitful = 0;
  // The first column, and then the first row.
  for (let kind = side; kind >= 0; kind -= side) {
    for (let rest = fresh; rest !== 0; rest &= rest - 1) {
      const digit = lowest(rest);
      if (grid.unplaced[digit]! < fewestLines) continue;
      for (let line = 0; line < side; line++) {
        places[line] = grid.placesOf(kind + line, digit);
      }
      for (let i = 0, count = listChoices(places, 0, side, size); i < count; i++) {
        const lines = chosenSets[i]!;
        const crossing = chosenMembers[i]!;
        if ((unionOf(places, 0, allPlaces & ~lines) & crossing) === 0) continue;
        fruitful |= 1 << digit;
        found.push([fishOn(grid, size, digit, kind, lines, crossing), side - kind, lines]);
      }
    }
  }
  barren.add(grid, fresh & ~fruitful);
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
  const { shape } = grid;
  const strikes = [];
  for (const line of membersOf(crossing)) {
    const unit = shape.size - kind + line;
    const victims = shape.cellsAt(unit, grid.placesOf(unit, digit) & ~lines);
    for (const cell of victims) strikes.push(markOf(cell, digit));
  }
  return striking(FISH[size], strikes, () => {
    const base = membersOf(lines).map((line) => kind + line);
    const cover = membersOf(crossing).map((line) => shape.size - kind + line);
    const cells = base.flatMap((unit) => shape.cellsAt(unit, grid.placesOf(unit, digit)));
    return {
      digits: [digit],
      units: { base, cover },
      cells: { pattern: cells },
      marks: { pattern: grid.marks(cells, 1 << digit) },
    };
  });
}
