import { lowest } from "../geometry/bits.ts";
import { CELLS } from "../geometry/cells.ts";
import { CLASSIC } from "../geometry/shape.ts";
import type { Random } from "../puzzle/random.ts";

const RANDOM_GIVENS = 11;
const WORK_BUDGET = 2000;

/**
 * A full grid, completed from a few random givens. The search has its own fixed order, so that
 * tuning the solvers never changes what a seed gives.
 */
export function fillGrid(random: Random): Uint8Array {
  for (;;) {
    const grid = tryFill(random);
    if (grid) return grid;
  }
}

function tryFill(random: Random): Uint8Array | undefined {
  const grid = new Uint8Array(CELLS);
  const used = new Uint16Array(27);
  const usedAround = (cell: number, side: number) => used[CLASSIC.unitOf(cell, side)]!;
  const freeAt = (cell: number) =>
    CLASSIC.allDigits & ~(usedAround(cell, 0) | usedAround(cell, 1) | usedAround(cell, 2));
  const toggle = (cell: number, digit: number) => {
    grid[cell]! ^= digit;
    for (let side = 0; side < 3; side++) used[CLASSIC.unitOf(cell, side)]! ^= 1 << digit;
  };

  for (let placed = 0; placed < RANDOM_GIVENS;) {
    const cell = random.below(CELLS);
    const digit = random.below(9) + 1;
    if (grid[cell] || !(freeAt(cell) & (1 << digit))) continue;
    toggle(cell, digit);
    placed++;
  }

  let work = 0;
  const complete = (cell: number): boolean => {
    if (cell === CELLS) return true;
    if (grid[cell]) return complete(cell + 1);
    for (let rest = freeAt(cell); rest !== 0; rest &= rest - 1) {
      const digit = lowest(rest);
      if (++work > WORK_BUDGET) return false;
      toggle(cell, digit);
      if (complete(cell + 1)) return true;
      toggle(cell, digit);
    }
    return false;
  };
  return complete(0) ? grid : undefined;
}
