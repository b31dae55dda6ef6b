import {
  both,
  type CellSet,
  cellsIn,
  countShared,
  either,
  setOf,
} from "../../geometry/cell-set.ts";
import { upTo } from "../../geometry/cells.ts";
import { type Finding, striking } from "../../logic/finding.ts";
import { digitOf, type Grid } from "../../logic/grid.ts";

/**
 * Two or three cells cannot take a combination of digits that would empty a cell which they all see.
 * A candidate that is part of no other combination is false.
 */
export function alignedExclusions(grid: Grid, size: 2 | 3, wanted: number): Finding[] {
  const found: Finding[] = [];
  const open = upTo(grid.shape.cellCount).filter((c) => grid.count(c) > 1);
  const small = setOf(
    open.filter((cell) => grid.count(cell) <= size),
    grid.shape.cellCount,
  );
  const excluders = grid.shape.peerSets.map((peers) => both(peers, small));
  const watched = open.filter((cell) => countShared(excluders[cell]!, small) >= 2);
  for (const second of watched) {
    for (let i = 0; i < watched.length; i++) {
      const first = watched[i]!;
      if (first === second || found.length >= wanted) break;
      if (countShared(excluders[first]!, excluders[second]!) < 2) continue;
      if (size === 2) {
        const shared = both(excluders[first]!, excluders[second]!);
        const finding = exclusionOn(grid, [first, second], cellsIn(shared));
        if (finding) found.push(finding);
        continue;
      }
      addTriples(grid, first, second, excluders, found);
    }
  }
  return found;
}

function addTriples(
  grid: Grid,
  first: number,
  second: number,
  excluders: CellSet[],
  found: Finding[],
): void {
  const shared = both(excluders[first]!, excluders[second]!);
  const near = cellsIn(shared);
  const thirds = cellsIn(either(excluders[first]!, excluders[second]!));
  for (let i = 0; i < thirds.length; i++) {
    const third = thirds[i]!;
    if (third === first || third === second || countShared(shared, excluders[third]!) < 2) continue;
    // Most triples exclude nothing, and are not worth a list of their helpers.
    let count = 0;
    for (let j = 0; j < near.length; j++) {
      if (grid.shape.sees(near[j]!, third)) helperDigits[count++] = grid.digits[near[j]!]!;
    }
    if (support(grid, first, second, third, count)) continue;
    found.push(
      exclusionOn(grid, [first, second, third], cellsIn(both(shared, excluders[third]!)))!,
    );
  }
}

/** What `support` reads, and what it writes: for each cell, the digits of some allowed combination. */
const helperDigits = /* @__PURE__ */ new Uint32Array(256);
const inCombinations = /* @__PURE__ */ new Uint32Array(3);

/** Whether every candidate is in some combination that empties none of the first `count` helpers. */
function support(grid: Grid, a: number, b: number, c: number, count: number): boolean {
  const { digits } = grid;
  // A pair, whose `c` is -1, is treated as a triple whose third cell holds a digit that nothing else has.
  const thirds = c < 0 ? 1 : digits[c]!;
  const ab = grid.shape.sees(a, b) ? -1 : 0;
  const ac = c >= 0 && grid.shape.sees(a, c) ? -1 : 0;
  const bc = c >= 0 && grid.shape.sees(b, c) ? -1 : 0;
  let forA = 0;
  let forB = 0;
  let forC = 0;
  for (let restA = digits[a]!; restA !== 0; restA &= restA - 1) {
    const x = restA & -restA;
    for (let restB = digits[b]! & ~(x & ab); restB !== 0; restB &= restB - 1) {
      const y = restB & -restB;
      if (((x & ~forA) | (y & ~forB) | (thirds & ~forC)) === 0) continue;
      let allowed = thirds & ~(x & ac) & ~(y & bc);
      for (let i = 0; i < count; i++) {
        const left = helperDigits[i]! & ~(x | y);
        // With no digit left it forbids all, and with one that digit. The sign bits spare a branch.
        allowed &= ~(((left - 1) >> 31) | (left & (((left & (left - 1)) - 1) >> 31)));
      }
      if (allowed === 0) continue;
      forA |= x;
      forB |= y;
      forC |= allowed;
    }
  }
  inCombinations[0] = forA;
  inCombinations[1] = forB;
  inCombinations[2] = forC;
  return forA === digits[a] && forB === digits[b] && forC === thirds;
}

function supportedDigits(grid: Grid, [a, b, c = -1]: number[], helpers: number[]): number[] {
  for (let i = 0; i < helpers.length; i++) helperDigits[i] = grid.digits[helpers[i]!]!;
  support(grid, a!, b!, c, helpers.length);
  return [inCombinations[0]!, inCombinations[1]!, inCombinations[2]!];
}

function exclusionOn(grid: Grid, cells: number[], helpers: number[]): Finding | undefined {
  const supported = supportedDigits(grid, cells, helpers);
  for (let i = 0; i < cells.length; i++) {
    if (grid.digits[cells[i]!] !== supported[i]) return toFinding(grid, cells, helpers, supported);
  }
  return undefined;
}

function toFinding(grid: Grid, cells: number[], helpers: number[], supported: number[]): Finding {
  const strikes = cells.flatMap((cell, i) => grid.marks([cell], ~supported[i]!));
  const technique = cells.length === 2 ? "aligned-pair-exclusion" : "aligned-triple-exclusion";
  return striking(technique, strikes, () => {
    let needed = helpers;
    for (const helper of helpers) {
      const fewer = needed.filter((other) => other !== helper);
      if (supportedDigits(grid, cells, fewer).join() === supported.join()) needed = fewer;
    }
    return {
      digits: [...new Set(strikes.map(digitOf))].sort((a, b) => a - b),
      cells: { pattern: cells, helper: needed },
      marks: { pattern: grid.marks(needed, -1) },
    };
  });
}
