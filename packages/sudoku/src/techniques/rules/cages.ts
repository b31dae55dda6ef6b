// Techniques that look at one cage.
import { membersOf, sizeOf } from "../../geometry/bits.ts";
import type { Pattern } from "../../logic/finding.ts";
import { type Grid, markOf } from "../../logic/grid.ts";
import { type CageState, openCages } from "./cage-state.ts";
import { placed, type Search, struck, type Take } from "./search.ts";

const MOST_LISTED = 12;

const inAny = (sets: readonly number[]) => sets.reduce((all, set) => all | set, 0);
const inEvery = (sets: readonly number[]) => sets.reduce((all, set) => all & set, ~1);

function describe(cage: CageState, combinations: readonly number[], digits = 0): Pattern {
  return {
    digits: membersOf(digits || inAny(combinations)),
    units: { base: [cage.unit] },
    cells: { pattern: cage.empty },
    arithmetic: {
      total: cage.total,
      sum: cage.sum,
      ...(combinations.length <= MOST_LISTED && { combinations: combinations.map(membersOf) }),
    },
  };
}

/** Searches cage by cage, those with the fewest ways to make their sum first, until one gives true. */
const inCages =
  (search: (grid: Grid, cage: CageState, take: Take) => boolean): Search =>
  (grid, take) => {
    const takeUseful: Take = (found) =>
      (found.placement > 0 || found.strikes.length > 0) && take(found);
    for (const cage of openCages(grid).sort((a, b) => a.bySum.length - b.bySum.length)) {
      if (search(grid, cage, takeUseful)) return;
    }
  };

function beyond(grid: Grid, { empty }: CageState, supported: number[]): number[] {
  const marks = [];
  for (let i = 0; i < empty.length; i++) {
    if (grid.digits[empty[i]!]! & ~supported[i]!)
      marks.push(...grid.marks([empty[i]!], ~supported[i]!));
  }
  return marks;
}

/** The last empty cell takes what is left of the sum. */
export const cageRemainders = /* @__PURE__ */ inCages((_, cage, take) => {
  if (cage.empty.length > 1) return false;
  const mark = markOf(cage.empty[0]!, cage.sum);
  return take(placed("cage-remainder", mark, () => describe(cage, cage.bySum)));
});

/** Two cells that make 4 are 1 and 3, whatever stands around them. */
export const cageCombinations = /* @__PURE__ */ inCages((grid, cage, take) => {
  const strikes = grid.marks(cage.empty, ~inAny(cage.bySum));
  return take(struck("cage-combinations", strikes, () => describe(cage, cage.bySum)));
});

/** Two cells make 10, and one cannot be 3, so the other cannot be 7. */
export const cageFits = /* @__PURE__ */ inCages((grid, cage, take) =>
  take(struck("cage-fit", beyond(grid, cage, cage.supported), () => describe(cage, cage.fitting))),
);

/** Three cells that make 8 have a 1 among them, so no cell that sees all its places is 1. */
export const cageDigits = /* @__PURE__ */ inCages((grid, cage, take) => {
  for (const digit of membersOf(inEvery(cage.fitting) & grid.shape.allDigits)) {
    const holders = cage.empty.filter((cell) => grid.has(cell, digit));
    const strikes = grid.marks(grid.shape.seeingAll(holders), 1 << digit);
    if (strikes.length === 0) continue;
    const found = struck("cage-digit", strikes, () => ({
      ...describe(cage, cage.fitting, 1 << digit),
      marks: { pattern: grid.marks(holders, 1 << digit) },
    }));
    if (take(found)) return true;
  }
  return false;
});

/** A unit's only places for a digit lie in one cage, so its combinations without that digit go. */
export const cagesInUnits = /* @__PURE__ */ inCages((grid, cage, take) => {
  const { shape } = grid;
  const optional = membersOf(inAny(cage.fitting) & ~inEvery(cage.fitting));
  for (let i = 0; optional.length > 0 && i < shape.searchOrder.length; i++) {
    const unit = shape.searchOrder[i]!;
    const side = shape.sideOf(unit);
    let places = 0;
    for (let j = 0; j < cage.empty.length; j++) {
      if (shape.unitOf(cage.empty[j]!, side) === unit)
        places |= shape.placeOf(cage.empty[j]!, side);
    }
    if (sizeOf(places) < 2) continue;
    for (const digit of optional) {
      const own = grid.placesOf(unit, digit);
      if (own === 0 || (own & ~places) !== 0) continue;
      const left = cage.fitting.filter((digits) => digits & (1 << digit));
      const strikes = beyond(grid, cage, cage.supportedBy(left));
      if (strikes.length === 0) continue;
      const found = struck("cage-in-unit", strikes, () => ({
        ...describe(cage, left, 1 << digit),
        units: { base: [cage.unit], cover: [unit] },
        marks: {
          pattern: grid.marks(
            cage.empty.filter((cell) => shape.isIn(cell, unit)),
            1 << digit,
          ),
        },
      }));
      if (take(found)) return true;
    }
  }
  return false;
});

/** A combination goes if it leaves nothing for a cell, or another cage, that sees all of this one. */
export const cageClashes = /* @__PURE__ */ inCages((grid, cage, take) => {
  const watching = grid.shape.seeingAll(cage.empty).filter((cell) => grid.values[cell] === 0);
  const rivals = [
    ...watching.map((cell) => ({
      cells: [cell],
      choices: membersOf(grid.digits[cell]!).map((digit) => 1 << digit),
    })),
    ...openCages(grid)
      .filter(({ empty }) => empty.every((cell) => watching.includes(cell)))
      .map(({ empty, fitting }) => ({ cells: empty, choices: fitting })),
  ];
  for (const { cells, choices } of rivals) {
    const left = cage.fitting.filter((digits) => choices.some((other) => (other & digits) === 0));
    if (left.length === cage.fitting.length) continue;
    const strikes = beyond(grid, cage, cage.supportedBy(left));
    if (strikes.length === 0) continue;
    const found = struck("cage-clash", strikes, () => ({
      ...describe(cage, left),
      cells: { pattern: cage.empty, witness: cells },
      marks: { extra: grid.marks(cells, ~0) },
    }));
    if (take(found)) return true;
  }
  return false;
});
