import { lowest, membersOf, sizeOf } from "../../geometry/bits.ts";
import { type Finding, inOrder, type Ranked, striking } from "../../logic/finding.ts";
import { type Grid, markOf } from "../../logic/grid.ts";
import { victimsOf } from "../../logic/victims.ts";

const WINGS = { 4: "wxyz-wing", 5: "vwxyz-wing", 6: "uvwxyz-wing", 7: "tuvwxyz-wing" } as const;
type Size = keyof typeof WINGS;

/** Cells of one unit with one digit more than there are cells: they can spare only one. */
interface AlmostLocked {
  unit: number;
  places: number;
  digits: number;
}

function almostLockedSets(grid: Grid, size: number): AlmostLocked[] {
  const sets: AlmostLocked[] = [];
  const grow = (unit: number, from: number, places: number, digits: number) => {
    if (sizeOf(places) === size - 1) {
      if (sizeOf(digits) === size) sets.push({ unit, places, digits });
      return;
    }
    // Enough places must be left for the cells that are still to come.
    for (let place = from; place <= grid.shape.size + 1 - size + sizeOf(places); place++) {
      const more = grid.digits[grid.shape.cellAt(unit, place)]!;
      if (more === 0 || sizeOf(digits | more) > size) continue;
      grow(unit, place + 1, places | (1 << place), digits | more);
    }
  };
  for (let unit = 0; unit < grid.shape.units.length; unit++)
    if (grid.gaps[unit]! >= size) grow(unit, 0, 0, 0);
  return sets;
}

/** Whether the pivot sees every cell of the set that could hold the digit. */
function isTied(grid: Grid, { unit, places }: AlmostLocked, pivot: number, digit: number): boolean {
  for (let rest = grid.placesOf(unit, digit) & places; rest !== 0; rest &= rest - 1) {
    if (!grid.shape.sees(pivot, grid.shape.cellAt(unit, lowest(rest)))) return false;
  }
  return true;
}

/**
 * A pivot xz beside an almost locked set. If the pivot is x, the set loses x and needs all its other
 * digits, z among them. So z is in the pivot or in the set.
 */
export function largeWings(grid: Grid, size: Size): Finding[] {
  const pivots = [];
  for (let cell = 0; cell < grid.shape.cellCount; cell++)
    if (grid.count(cell) === 2) pivots.push(cell);
  const found: Ranked[] = [];
  for (const set of almostLockedSets(grid, size)) {
    for (let i = 0; i < pivots.length; i++) {
      const pivot = pivots[i]!;
      const pair = grid.digits[pivot]!;
      // Inside the set's own unit, the pivot would only complete a naked set.
      if ((pair & ~set.digits) !== 0 || grid.shape.isIn(pivot, set.unit)) continue;
      const low = lowest(pair);
      const high = lowest(pair & (pair - 1));
      const lowTied = isTied(grid, set, pivot, low);
      const highTied = isTied(grid, set, pivot, high);
      if (!lowTied && !highTied) continue;
      const x = lowTied ? low : high;
      const z = lowTied ? high : low;
      const ranked = wingOn(grid, size, set, pivot, x, z, lowTied && highTied);
      if (ranked) found.push(ranked);
    }
  }
  return inOrder(found);
}

/** In a ring the pivot is tied by both digits, and then every digit is used up. */
function wingOn(
  grid: Grid,
  size: Size,
  set: AlmostLocked,
  pivot: number,
  x: number,
  z: number,
  ring: boolean,
): Ranked | undefined {
  const strikes: number[] = [];
  for (const digit of ring ? membersOf(set.digits) : [z]) {
    const holders = grid.shape.cellsAt(set.unit, grid.placesOf(set.unit, digit) & set.places);
    if (grid.has(pivot, digit)) holders.push(pivot);
    strikes.push(...victimsOf(grid, holders, digit));
  }
  if (strikes.length === 0) return undefined;
  const body = grid.shape.cellsAt(set.unit, set.places);

  const counts = body.map((cell) => grid.count(cell));
  const widest = Math.max(...counts);
  // The scale takes the smaller wings to be hardest to spot when their widest cell has three digits.
  const added = size <= 5 ? size - 3 - Math.abs(3 - widest) : 0;
  const cells = [pivot, ...body];
  const finding = striking(
    WINGS[size],
    strikes,
    () => ({
      variant: ring ? "ring" : "plain",
      digits: [...membersOf(set.digits & ~grid.digits[pivot]!), x, z],
      units: { base: [set.unit] },
      cells: { pivot: [pivot], pattern: body },
      marks: { pattern: grid.marks(cells, ~(1 << z)), extra: grid.marks(cells, 1 << z) },
      links: (ring ? [x, z] : [x]).flatMap((digit) =>
        grid
          .marks(body, 1 << digit)
          .map((mark) => [[markOf(pivot, digit)], [mark], false] as const),
      ),
    }),
    added,
  );
  const total = counts.reduce((sum, count) => sum + count);
  return [finding, -strikes.length, ring ? 0 : 1, -widest, -total, ...body, pivot];
}
