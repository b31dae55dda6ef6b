import { lowest, sizeOf } from "../../geometry/bits.ts";
import { type CellSet, isAmong, WORD } from "../../geometry/cell-set.ts";
import { CELLS } from "../../geometry/cells.ts";
import { BarrenCells } from "../../logic/barren-cells.ts";
import { type Finding, striking } from "../../logic/finding.ts";
import { digitOf, type Grid } from "../../logic/grid.ts";

// Only the rating ladder of classic grids has this technique, so a set of cells is three words.

/** From `3 * cell` on, the cells that it sees which have few enough candidates to be emptied. */
const excluders = /* @__PURE__ */ new Int32Array(3 * CELLS);
/** From `3 * digit` on, the cells that have it. */
const holders = /* @__PURE__ */ new Int32Array(30);
/** The cells with more than one candidate. */
const open = /* @__PURE__ */ new Int32Array(3);
/** The helpers at hand, and their candidates. */
const helperCells = /* @__PURE__ */ new Uint8Array(20);
const helperDigits = /* @__PURE__ */ new Int32Array(20);

const barrenBySize: BarrenCells[] = [];

/**
 * Two or three cells cannot take a combination of digits that would empty a cell which they all see.
 * A candidate that is part of no other combination is false.
 */
export function alignedExclusions(grid: Grid, size: 2 | 3, wanted: number): Finding[] {
  const found: Finding[] = [];
  const barren = (barrenBySize[size] ??= new BarrenCells());
  const fresh = barren.freshIn(grid);
  readGrid(grid, size);
  for (let second = 0; second < CELLS; second++) {
    if (grid.count(second) < 2) continue;
    findPartners(grid, second);
    for (let word = 0; word * WORD < second; word++) {
      for (let rest = partners[word]!; rest !== 0; rest &= rest - 1) {
        const first = word * WORD + lowest(rest);
        if (first >= second) break;
        if (!isFresh(first, second, fresh)) {
          if (size === 3) addThirds(grid, first, second, fresh, found);
        } else if (size === 3) {
          addThirds(grid, first, second, troubledBy(grid, first, second), found);
        } else {
          addPair(grid, first, second, found);
        }
        if (found.length >= wanted) return found;
      }
    }
  }
  if (found.length === 0) barren.add(grid);
  return found;
}

/** Whether either cell is fresh, or any excluder that they share. */
function isFresh(a: number, b: number, fresh: CellSet): boolean {
  let shared = 0;
  for (let i = 0; i < 3; i++) shared |= excluders[3 * a + i]! & excluders[3 * b + i]! & fresh[i]!;
  return shared !== 0 || isAmong(a, fresh) || isAmong(b, fresh);
}

function readGrid(grid: Grid, size: number): void {
  const { peerSets } = grid.shape;
  const small = [0, 0, 0];
  open.fill(0);
  for (let cell = 0; cell < CELLS; cell++) {
    const count = grid.count(cell);
    open[(cell / WORD) | 0]! |= +(count > 1) << (cell % WORD);
    small[(cell / WORD) | 0]! |= (+(count > 1) & +(count <= size)) << (cell % WORD);
  }
  for (let cell = 0; cell < CELLS; cell++)
    for (let i = 0; i < 3; i++) excluders[3 * cell + i] = peerSets[cell]![i]! & small[i]!;
  for (let digit = 1; size === 3 && digit <= 9; digit++)
    holders.set(grid.cellsWith(digit), 3 * digit);
}

const partners = /* @__PURE__ */ new Int32Array(3);

/** Its partners are the open cells that see two or more of a cell's excluders. */
function findPartners(grid: Grid, cell: number): void {
  const { peerSets } = grid.shape;
  const count = listHelpers(grid, cell, cell, cell);
  for (let word = 0; word < 3; word++) {
    let once = 0;
    let twice = 0;
    for (let i = 0; i < count; i++) {
      const peers = peerSets[helperCells[i]!]![word]!;
      twice |= once & peers;
      once |= peers;
    }
    partners[word] = twice & open[word]!;
  }
}

/** Lists the excluders that three cells share as the helpers, and gives how many they are. */
function listHelpers(grid: Grid, a: number, b: number, c: number): number {
  let count = 0;
  for (let i = 0; i < 3; i++) {
    const shared = excluders[3 * a + i]! & excluders[3 * b + i]! & excluders[3 * c + i]!;
    for (let rest = shared; rest !== 0; rest &= rest - 1) {
      const cell = (helperCells[count] = i * WORD + lowest(rest));
      helperDigits[count++] = grid.digits[cell]!;
    }
  }
  return count;
}

function addPair(grid: Grid, first: number, second: number, found: Finding[]): void {
  const count = listHelpers(grid, first, second, second);
  let held = 0;
  for (let i = 0; i < count; i++) held |= helperDigits[i]!;
  // A digit that no helper has goes with any candidate that a helper does have.
  if ((grid.digits[first]! & ~held) !== 0 && (grid.digits[second]! & ~held) !== 0) return;
  if (!support(grid, first, second, -1, count))
    found.push(exclusionOn(grid, [first, second], count));
}

function addThirds(grid: Grid, a: number, b: number, among: CellSet, found: Finding[]): void {
  for (let word = 0; word < 3; word++) {
    const thirds = (excluders[3 * a + word]! | excluders[3 * b + word]!) & among[word]!;
    for (let rest = thirds; rest !== 0; rest &= rest - 1) {
      const c = word * WORD + lowest(rest);
      if (c === a || c === b) continue;
      const count = listHelpers(grid, a, b, c);
      if (count >= 2 && !support(grid, a, b, c, count))
        found.push(exclusionOn(grid, [a, b, c], count));
    }
  }
}

/** For each candidate of a pair's second cell, the digits that go with it in no combination. */
const traps = /* @__PURE__ */ new Int32Array(9);
const troubled = [0, 0, 0];

/**
 * The cells that would cost a pair or themselves a candidate if they saw both and all their helpers.
 * Few do even then, and no others need be tried as the third.
 */
function troubledBy(grid: Grid, first: number, second: number): CellSet {
  const { digits, shape } = grid;
  const count = listHelpers(grid, first, second, second);
  const clash = shape.sees(first, second) ? -1 : 0;
  let neverAllowed = shape.allDigits;
  troubled[0] = troubled[1] = troubled[2] = 0;
  const seconds = grid.count(second);
  for (let i = 0; i < seconds; i++) traps[i] = shape.allDigits;
  for (let restA = digits[first]!; restA !== 0; restA &= restA - 1) {
    const x = restA & -restA;
    let trap = shape.allDigits;
    for (let restB = digits[second]!, i = 0; restB !== 0; restB &= restB - 1, i++) {
      const y = restB & -restB;
      const forbidden = x | y | forbiddenBy(x | y, count) | ((0 - (x & y & clash)) >> 31);
      trap &= forbidden;
      traps[i]! &= forbidden;
    }
    neverAllowed &= trap;
    if (sizeOf(trap) > 1) addTroubled(shape.allDigits & ~trap, -1);
  }
  for (let i = 0; i < seconds; i++)
    if (sizeOf(traps[i]!) > 1) addTroubled(shape.allDigits & ~traps[i]!, -1);
  if (neverAllowed !== 0) addTroubled(neverAllowed, 0);
  return troubled;
}

/** Adds the cells that have one of the digits; or, if `flip` is -1, those that have none. */
function addTroubled(digits: number, flip: number): void {
  for (let word = 0; word < 3; word++) {
    let cells = 0;
    for (let rest = digits; rest !== 0; rest &= rest - 1)
      cells |= holders[3 * lowest(rest) + word]!;
    troubled[word]! |= (cells ^ flip) & ((1 << WORD) - 1);
  }
}

/** The digits that would, with those taken, empty one of the first `count` helpers. */
function forbiddenBy(taken: number, count: number): number {
  let forbidden = 0;
  for (let i = 0; i < count; i++) {
    const left = helperDigits[i]! & ~taken;
    // With no digit left it forbids all, and with one that digit. The sign bits spare a branch.
    forbidden |= ((left - 1) >> 31) | (left & (((left & (left - 1)) - 1) >> 31));
  }
  return forbidden;
}

/** What `support` writes: for each cell, the digits of some allowed combination. */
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
      const allowed = thirds & ~(x & ac) & ~(y & bc) & ~forbiddenBy(x | y, count);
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

/** Of cells that `support` has just found wanting. */
function exclusionOn(grid: Grid, cells: number[], count: number): Finding {
  const helpers = [...helperCells.subarray(0, count)];
  const supported = [...inCombinations];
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
