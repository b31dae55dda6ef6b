import { lowest, membersOf } from "../../geometry/bits.ts";
import { type CellSet, isAmong, overlap, setOf } from "../../geometry/cell-set.ts";
import { perShape } from "../../geometry/shape.ts";
import { BarrenCells } from "../../logic/barren-cells.ts";
import { candidatesIn, chosenMembers, chosenSets, listChoices } from "../../logic/choices.ts";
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

const tablesOn = /* @__PURE__ */ perShape((shape) => {
  /** At `64 * cell + unit`, the places of the unit that the cell sees; none if it is in the unit. */
  const sight = new Uint16Array(64 * shape.cellCount);
  shape.units.forEach((cells, unit) => {
    cells.forEach((cell, place) => {
      // Inside the set's own unit, a pivot would only complete a naked set.
      for (const peer of shape.peers[cell]!)
        if (!shape.isIn(peer, unit)) sight[64 * peer + unit]! |= 1 << place;
    });
  });
  return { sight, unitSets: shape.units.map((cells) => setOf(cells, shape.cellCount)) };
});

const barrenBySize: BarrenCells[] = [];

/** The cells with two candidates, the fresh ones first. */
const pairs = /* @__PURE__ */ new Uint8Array(256);
/** Those that bear on a unit, and there the places of their two digits which they do not see. */
const pivots = /* @__PURE__ */ new Uint8Array(256);
const unseenLow = /* @__PURE__ */ new Int32Array(256);
const unseenHigh = /* @__PURE__ */ new Int32Array(256);

/**
 * A pivot xz beside an almost locked set. If the pivot is x, the set loses x and needs all its other
 * digits, z among them. So z is in the pivot or in the set.
 */
export function largeWings(grid: Grid, size: Size): Finding[] {
  const { shape, digits: candidates } = grid;
  const { sight, unitSets } = tablesOn(shape);
  const barren = (barrenBySize[size] ??= new BarrenCells());
  const fresh = barren.freshIn(grid);
  let pairCount = 0;
  let freshPairs = 0;
  for (let cell = 0; cell < shape.cellCount; cell++) {
    pairs[pairCount] = cell;
    pairCount += +(grid.count(cell) === 2);
  }
  for (let i = 0; i < pairCount; i++) {
    const cell = pairs[i]!;
    if (!isAmong(cell, fresh)) continue;
    pairs[i] = pairs[freshPairs]!;
    pairs[freshPairs++] = cell;
  }
  const cellsByDigit: CellSet[] = [];
  for (let digit = 0; digit <= shape.size; digit++) cellsByDigit.push(grid.cellsWith(digit));
  const found: Ranked[] = [];
  for (let unit = 0; unit < shape.units.length; unit++) {
    if (grid.gaps[unit]! < size) continue;
    let pivotCount = 0;
    for (let i = 0, end = overlap(unitSets[unit]!, fresh) ? pairCount : freshPairs; i < end; i++) {
      const pivot = (pivots[pivotCount] = pairs[i]!);
      const seen = sight[64 * pivot + unit]!;
      const lows = grid.placesOf(unit, lowest(candidates[pivot]!));
      const highs = grid.placesOf(unit, 31 - Math.clz32(candidates[pivot]!));
      unseenLow[pivotCount] = lows & ~seen;
      unseenHigh[pivotCount] = highs & ~seen;
      pivotCount += ((0 - lows) & (0 - highs) & (0 - ((lows | highs) & seen))) >>> 31;
    }
    if (pivotCount === 0) continue;
    const sets = listChoices(candidatesIn(grid, unit), 0, shape.size, size - 1, size, 1);
    for (let set = 0; set < sets; set++) {
      const places = chosenSets[set]!;
      const digits = chosenMembers[set]!;
      for (let i = 0; i < pivotCount; i++) {
        const pivot = pivots[i]!;
        const pair = candidates[pivot]!;
        // Negative if the pivot sees every cell of the set that could hold that digit.
        const lowTied = (unseenLow[i]! & places) - 1;
        const highTied = (unseenHigh[i]! & places) - 1;
        if (((lowTied | highTied) & ((pair & ~digits) - 1)) >= 0) continue;
        const x = lowest(lowTied < 0 ? pair : pair & (pair - 1));
        const z = lowest(pair ^ (1 << x));
        const ring = (lowTied & highTied) < 0;
        if (strikesAny(grid, cellsByDigit, unit, places, pivot, ring ? digits : 1 << z))
          found.push(wingOn(grid, size, { unit, places, digits }, pivot, x, z, ring));
      }
    }
  }
  if (found.length === 0) barren.add(grid);
  return inOrder(found);
}

/** Most wings strike nothing, and this tells so without making lists. */
function strikesAny(
  grid: Grid,
  cellsByDigit: CellSet[],
  unit: number,
  places: number,
  pivot: number,
  digits: number,
): boolean {
  const { shape } = grid;
  const { peerSets } = shape;
  for (; digits !== 0; digits &= digits - 1) {
    const digit = lowest(digits);
    const cells = cellsByDigit[digit]!;
    for (let word = 0; word < cells.length; word++) {
      let victims = cells[word]! & (grid.has(pivot, digit) ? peerSets[pivot]![word]! : -1);
      for (let rest = grid.placesOf(unit, digit) & places; rest !== 0; rest &= rest - 1)
        victims &= peerSets[shape.cellAt(unit, lowest(rest))]![word]!;
      if (victims !== 0) return true;
    }
  }
  return false;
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
): Ranked {
  const strikes: number[] = [];
  for (const digit of ring ? membersOf(set.digits) : [z]) {
    const holders = grid.shape.cellsAt(set.unit, grid.placesOf(set.unit, digit) & set.places);
    if (grid.has(pivot, digit)) holders.push(pivot);
    strikes.push(...victimsOf(grid, holders, digit));
  }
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
