import { CELLS } from "../../board/geometry.ts";
import { membersOf } from "../bits.ts";
import { both, cellsIn, countShared, either, PEER_SETS, setOf } from "../cell-set.ts";
import { striking, type Finding } from "../finding.ts";
import { digitOf, markOf, type Grid } from "../grid.ts";
import { unitMaskOf } from "../units.ts";

/**
 * Two or three cells cannot take a combination of digits that would empty a cell which they all see.
 * A candidate that is part of no other combination is false.
 */
export function alignedExclusions(grid: Grid, size: 2 | 3, wanted: number): Finding[] {
  const found = [];
  const open = Array.from({ length: CELLS }, (_, cell) => cell).filter((c) => grid.count(c) > 1);
  const small = setOf(open.filter((cell) => grid.count(cell) <= size));
  const excluders = PEER_SETS.map((peers) => both(peers, small));
  for (const second of open) {
    for (const first of open) {
      if (first === second || found.length >= wanted) break;
      if (countShared(excluders[first]!, excluders[second]!) < 2) continue;
      const shared = both(excluders[first]!, excluders[second]!);
      if (size === 2) {
        const finding = exclusionOn(grid, [first, second], cellsIn(shared));
        if (finding) found.push(finding);
        continue;
      }
      for (const third of cellsIn(either(excluders[first]!, excluders[second]!))) {
        if (third === first || third === second) continue;
        if (countShared(shared, excluders[third]!) < 2) continue;
        const helpers = cellsIn(both(shared, excluders[third]!));
        const finding = exclusionOn(grid, [first, second, third], helpers);
        if (finding) found.push(finding);
      }
    }
  }
  return found;
}

const meet = (a: number, b: number) => (unitMaskOf(a) & unitMaskOf(b)) !== 0;

/** For each of the cells, the digits that occur in some allowed combination. */
function supportedDigits(grid: Grid, cells: number[], helpers: number[]): number[] {
  const { digits } = grid;
  const a = cells[0]!;
  const b = cells[1]!;
  const c = cells[2];
  // A pair is treated as a triple whose third cell holds a digit that nothing else has.
  const thirds = c === undefined ? 1 : digits[c]!;
  const ab = meet(a, b);
  const ac = c !== undefined && meet(a, c);
  const bc = c !== undefined && meet(b, c);
  let forA = 0;
  let forB = 0;
  let forC = 0;
  for (let restA = digits[a]!; restA !== 0; restA &= restA - 1) {
    const x = restA & -restA;
    for (let restB = digits[b]! & ~(ab ? x : 0); restB !== 0; restB &= restB - 1) {
      const y = restB & -restB;
      let allowed = thirds & ~(ac ? x : 0) & ~(bc ? y : 0);
      for (const helper of helpers) {
        const left = digits[helper]! & ~(x | y);
        if (left === 0) allowed = 0;
        else if ((left & (left - 1)) === 0) allowed &= ~left;
      }
      if (allowed === 0) continue;
      forA |= x;
      forB |= y;
      forC |= allowed;
    }
  }
  return [forA, forB, forC];
}

function exclusionOn(grid: Grid, cells: number[], helpers: number[]): Finding | undefined {
  const supported = supportedDigits(grid, cells, helpers);
  for (let i = 0; i < cells.length; i++) {
    if (grid.digits[cells[i]!] !== supported[i]) return toFinding(grid, cells, helpers, supported);
  }
  return undefined;
}

function toFinding(grid: Grid, cells: number[], helpers: number[], supported: number[]): Finding {
  const strikes = cells.flatMap((cell, i) =>
    membersOf(grid.digits[cell]! & ~supported[i]!).map((digit) => markOf(cell, digit)),
  );
  const technique = cells.length === 2 ? "aligned-pair-exclusion" : "aligned-triple-exclusion";
  return striking(technique, strikes, () => {
    let needed = helpers;
    for (const helper of helpers) {
      const fewer = needed.filter((other) => other !== helper);
      if (supportedDigits(grid, cells, fewer).join() === supported.join()) needed = fewer;
    }
    return {
      digits: [...new Set(strikes.map(digitOf))].sort(),
      cells: { pattern: cells, helper: needed },
      marks: { pattern: grid.marks(needed, -1) },
    };
  });
}
