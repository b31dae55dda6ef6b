// What follows from a grid with no guess.
import {
  add3,
  ALL_DIGITS,
  decrement,
  flagNonZero,
  flags,
  inEveryField,
  lastInBand,
  lastInStack,
  maskOf,
  nextInBand,
  nextInStack,
  or3,
  withoutLowest,
} from "./fields";
import { get, set } from "./grid";

/** The candidate of each cell that has just one, and 0 for the other cells. */
function singles(cells: v128): v128 {
  return v128.andnot(cells, maskOf(flagNonZero(withoutLowest(cells))));
}

/** Of the digits in some cells of a box, strikes those that are placed elsewhere in it. */
function strike(cells: v128, placedHere: v128, placed: v128): v128 {
  return v128.or(v128.andnot(cells, placed), placedHere);
}

/** Strikes each given from the rest of its box. A sweep would too, but only after a wasted pass. */
// prettier-ignore
export function strikeGivens(grid: usize): void {
  const s0 = singles(get(grid, 0)), s1 = singles(get(grid, 1)), s2 = singles(get(grid, 2));
  const s3 = singles(get(grid, 3)), s4 = singles(get(grid, 4)), s5 = singles(get(grid, 5));
  const s6 = singles(get(grid, 6)), s7 = singles(get(grid, 7)), s8 = singles(get(grid, 8));
  const placed = or3(or3(s0, s1, s2), or3(s3, s4, s5), or3(s6, s7, s8));
  set(grid, 0, strike(get(grid, 0), s0, placed)); set(grid, 1, strike(get(grid, 1), s1, placed));
  set(grid, 2, strike(get(grid, 2), s2, placed)); set(grid, 3, strike(get(grid, 3), s3, placed));
  set(grid, 4, strike(get(grid, 4), s4, placed)); set(grid, 5, strike(get(grid, 5), s5, placed));
  set(grid, 6, strike(get(grid, 6), s6, placed)); set(grid, 7, strike(get(grid, 7), s7, placed));
  set(grid, 8, strike(get(grid, 8), s8, placed));
}

/**
 * A digit takes a different row in each box of a band. So it can take a row of this box only if
 * the other two rows, `a` and `b`, can go to the other two boxes, one way round or the other.
 * That one test covers pointing and claiming, and strikes a placed digit from its row.
 */
function fitInBand(row: v128, a: v128, b: v128): v128 {
  const oneWay = v128.and(nextInBand(a), lastInBand(b));
  const otherWay = v128.and(lastInBand(a), nextInBand(b));
  return v128.and(row, v128.or(oneWay, otherWay));
}

/** The same for the columns of a stack. */
function fitInStack(column: v128, a: v128, b: v128): v128 {
  const oneWay = v128.and(nextInStack(a), lastInStack(b));
  const otherWay = v128.and(lastInStack(a), nextInStack(b));
  return v128.and(column, v128.or(oneWay, otherWay));
}

/** The digits that fit one row or column of a box, and neither of the other two. */
function onlyIn(line: v128, a: v128, b: v128): v128 {
  return v128.andnot(line, v128.or(a, b));
}

/**
 * Keeps the digits that fit a cell's row and column. A digit that fits no other row or column of
 * the box is a hidden single, and takes the cell. (Those of lines have become those of boxes.)
 */
// prettier-ignore
function narrow(grid: usize, place: usize, row: v128, column: v128, onlyRow: v128, onlyColumn: v128): v128 {
  const hidden = v128.and(onlyRow, onlyColumn);
  // 512 - n keeps the spare bit only if n is 0.
  const allowed = v128.or(hidden, maskOf(flags(i32x4.sub(inEveryField(0x200), hidden))));
  const cells = v128.and(v128.and(v128.and(get(grid, place), row), column), allowed);
  // Storing each at once makes V8 finish it before the next, and so run out of registers less.
  set(grid, place, cells);
  return cells;
}

/**
 * Sweeps a grid for singles and locked candidates until nothing changes. Returns false at a
 * contradiction. The nine places are spelled out, as a loop over them would cost as much again.
 */
// prettier-ignore
export function sweep(grid: usize): bool {
  // The digits that each row (h) and column (v) of a box holds.
  let h0 = or3(get(grid, 0), get(grid, 1), get(grid, 2)), v0 = or3(get(grid, 0), get(grid, 3), get(grid, 6));
  let h1 = or3(get(grid, 3), get(grid, 4), get(grid, 5)), v1 = or3(get(grid, 1), get(grid, 4), get(grid, 7));
  let h2 = or3(get(grid, 6), get(grid, 7), get(grid, 8)), v2 = or3(get(grid, 2), get(grid, 5), get(grid, 8));
  while (true) {
    // Those that fit there.
    const r0 = fitInBand(h0, h1, h2), c0 = fitInStack(v0, v1, v2);
    const r1 = fitInBand(h1, h2, h0), c1 = fitInStack(v1, v2, v0);
    const r2 = fitInBand(h2, h0, h1), c2 = fitInStack(v2, v0, v1);
    const fitting = v128.and(or3(r0, r1, r2), or3(c0, c1, c2));
    if (v128.any_true(v128.xor(fitting, inEveryField(ALL_DIGITS)))) return false;
    const before = i32x4.add(add3(r0, r1, r2), add3(c0, c1, c2));

    const R0 = onlyIn(r0, r1, r2), R1 = onlyIn(r1, r0, r2), R2 = onlyIn(r2, r0, r1);
    const C0 = onlyIn(c0, c1, c2), C1 = onlyIn(c1, c0, c2), C2 = onlyIn(c2, c0, c1);
    const x0 = narrow(grid, 0, r0, c0, R0, C0), x1 = narrow(grid, 1, r0, c1, R0, C1), x2 = narrow(grid, 2, r0, c2, R0, C2);
    const x3 = narrow(grid, 3, r1, c0, R1, C0), x4 = narrow(grid, 4, r1, c1, R1, C1), x5 = narrow(grid, 5, r1, c2, R1, C2);
    const x6 = narrow(grid, 6, r2, c0, R2, C0), x7 = narrow(grid, 7, r2, c1, R2, C1), x8 = narrow(grid, 8, r2, c2, R2, C2);

    const emptyCells = flags(or3(
      or3(decrement(x0), decrement(x1), decrement(x2)),
      or3(decrement(x3), decrement(x4), decrement(x5)),
      or3(decrement(x6), decrement(x7), decrement(x8)),
    ));
    const s0 = singles(x0), s1 = singles(x1), s2 = singles(x2);
    const s3 = singles(x3), s4 = singles(x4), s5 = singles(x5);
    const s6 = singles(x6), s7 = singles(x7), s8 = singles(x8);
    // The digits placed in each row (p) and column (q). Adding gives the same as or-ing, unless one is placed twice.
    const p0 = or3(s0, s1, s2), p1 = or3(s3, s4, s5), p2 = or3(s6, s7, s8);
    const q0 = add3(s0, s3, s6), q1 = add3(s1, s4, s7), q2 = add3(s2, s5, s8);
    const placed = or3(p0, p1, p2);
    if (v128.any_true(v128.or(emptyCells, v128.xor(placed, add3(q0, q1, q2))))) return false;

    h0 = strike(or3(x0, x1, x2), p0, placed); v0 = strike(or3(x0, x3, x6), q0, placed);
    h1 = strike(or3(x3, x4, x5), p1, placed); v1 = strike(or3(x1, x4, x7), q1, placed);
    h2 = strike(or3(x6, x7, x8), p2, placed); v2 = strike(or3(x2, x5, x8), q2, placed);
    // Digits only ever go, so the sum stands still only if all six do. The cells follow from those.
    if (!v128.any_true(v128.xor(i32x4.add(add3(h0, h1, h2), add3(v0, v1, v2)), before))) return true;
  }
}
