import {
  add3,
  ALL_DIGITS,
  FIELD_BITS,
  flagNonZero,
  inEveryField,
  lastInBand,
  lastInStack,
  maskOf,
  nextInBand,
  nextInStack,
  withoutLowest,
} from "./fields";
import { get, laneAt } from "./grid";

// A choice names a cell as place << 4 | stack << 2 | band. While cells compete, a score stands
// above those eight bits, so that one comparison of numbers finds the best and breaks ties.
const CELL_BITS = 0xff;
export const SOLVED = -1;

/** 1 in the field of each cell that has several candidates. */
function open(grid: usize, place: usize): v128 {
  return i32x4.shr_u(flagNonZero(withoutLowest(get(grid, place))), 9);
}

/** A row's share of the score: the open cells of the box, and of that row in the other boxes. */
function rowScore(row: v128, box: v128): v128 {
  return i32x4.shl(add3(box, nextInBand(row), lastInBand(row)), 4);
}

function columnScore(column: v128): v128 {
  return i32x4.shl(i32x4.add(nextInStack(column), lastInStack(column)), 4);
}

/** score << 4 | place in the field of each cell with two candidates, and 0 in the rest. */
function rank(grid: usize, place: i32, row: v128, column: v128): v128 {
  const rest = withoutLowest(get(grid, place));
  // Adding 511 takes 1 from a field as well, and an empty one borrows nothing from its neighbour.
  const beyondTwo = v128.and(rest, i32x4.add(rest, inEveryField(ALL_DIGITS)));
  const pairs = maskOf(v128.xor(flagNonZero(rest), flagNonZero(beyondTwo)));
  return v128.and(pairs, add3(row, column, inEveryField(place)));
}

function max3(a: v128, b: v128, c: v128): v128 {
  return i32x4.max_u(i32x4.max_u(a, b), c);
}

/** Lanes compare by their highest field, so the fields above the stack's own are shifted out. */
function bestOf(a: v128, b: v128, c: v128, stack: i32): v128 {
  const above = (2 - stack) * FIELD_BITS;
  return max3(i32x4.shl(a, above + 2), i32x4.shl(b, above + 2), i32x4.shl(c, above + 2));
}

/** The best choice of each box in a stack, from what `bestOf` found in its three rows. */
function choices(top: v128, middle: v128, bottom: v128, stack: i32): v128 {
  const ranks = i32x4.shr_u(max3(top, middle, bottom), 2 * FIELD_BITS + 2);
  return v128.or(i32x4.shl(ranks, 4), i32x4(stack << 2, (stack << 2) | 1, (stack << 2) | 2, 0));
}

/** Where to guess: in the two-candidate cell that sees the most open cells. */
// prettier-ignore
export function choose(grid: usize): i32 {
  const o0 = open(grid, 0), o1 = open(grid, 1), o2 = open(grid, 2);
  const o3 = open(grid, 3), o4 = open(grid, 4), o5 = open(grid, 5);
  const o6 = open(grid, 6), o7 = open(grid, 7), o8 = open(grid, 8);
  const h0 = add3(o0, o1, o2), h1 = add3(o3, o4, o5), h2 = add3(o6, o7, o8);
  const box = add3(h0, h1, h2);
  if (!v128.any_true(box)) return SOLVED;

  const r0 = rowScore(h0, box), c0 = columnScore(add3(o0, o3, o6));
  const r1 = rowScore(h1, box), c1 = columnScore(add3(o1, o4, o7));
  const r2 = rowScore(h2, box), c2 = columnScore(add3(o2, o5, o8));
  const k0 = rank(grid, 0, r0, c0), k1 = rank(grid, 1, r0, c1), k2 = rank(grid, 2, r0, c2);
  const k3 = rank(grid, 3, r1, c0), k4 = rank(grid, 4, r1, c1), k5 = rank(grid, 5, r1, c2);
  const k6 = rank(grid, 6, r2, c0), k7 = rank(grid, 7, r2, c1), k8 = rank(grid, 8, r2, c2);
  const bands = max3(
    choices(bestOf(k0, k1, k2, 0), bestOf(k3, k4, k5, 0), bestOf(k6, k7, k8, 0), 0),
    choices(bestOf(k0, k1, k2, 1), bestOf(k3, k4, k5, 1), bestOf(k6, k7, k8, 1), 1),
    choices(bestOf(k0, k1, k2, 2), bestOf(k3, k4, k5, 2), bestOf(k6, k7, k8, 2), 2),
  );
  const best = i32x4.extract_lane(max3(bands, nextInStack(bands), lastInStack(bands)), 0);
  return best > CELL_BITS ? best & CELL_BITS : fewestCandidates(grid);
}

/** For the rare grid in which no cell has two candidates. */
function fewestCandidates(grid: usize): i32 {
  let best = i32.MAX_VALUE;
  for (let place = 0; place < 9; place++) {
    for (let band = 0; band < 3; band++) {
      for (let stack = 0; stack < 3; stack++) {
        const count = <i32>popcnt((laneAt(grid, place, band) >> (stack * FIELD_BITS)) & ALL_DIGITS);
        const score = (count - 2) & 15; // a solved cell wraps round to the worst score
        best = min(best, (score << 8) | (place << 4) | (stack << 2) | band);
      }
    }
  }
  return best & CELL_BITS;
}
