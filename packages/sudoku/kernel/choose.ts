import { BLAME } from "./blame";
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
import { get, laneAt, OPEN, set } from "./grid";

// A choice names a cell as place << 4 | stack << 2 | band. While cells compete, a score stands
// above those eight bits, so that one comparison of numbers finds the best and breaks ties.
const CELL_BITS = 0xff;
export const SOLVED = -1;

/** Notes the cells that have several candidates, each as 4: the unit of a score. */
function open(grid: usize, place: usize): v128 {
  const cells = i32x4.shr_u(flagNonZero(withoutLowest(get(grid, place))), 7);
  set(grid, OPEN + place, cells);
  return cells;
}

/** A row's share of the score: the open cells of the box, and of that row in the other boxes. */
function rowScore(row: v128, box: v128): v128 {
  return add3(box, nextInBand(row), lastInBand(row));
}

function columnScore(column: v128): v128 {
  return i32x4.add(nextInStack(column), lastInStack(column));
}

/** score << 2 | column in the field of each cell with two candidates, and 0 in the rest. */
function rank(grid: usize, place: i32, row: v128, column: v128): v128 {
  const rest = withoutLowest(get(grid, place));
  // Adding 511 takes 1 from a field as well, and an empty one borrows nothing from its neighbour.
  const beyondTwo = v128.and(rest, i32x4.add(rest, inEveryField(ALL_DIGITS)));
  const pairs = maskOf(v128.xor(flagNonZero(rest), flagNonZero(beyondTwo)));
  return v128.and(pairs, add3(get(BLAME, place), column, row));
}

function max3(a: v128, b: v128, c: v128): v128 {
  return i32x4.max_u(i32x4.max_u(a, b), c);
}

/** The best rank of one row of a box, with the rest of the cell's name below it. */
function bestOf(a: v128, b: v128, c: v128, row: i32, stack: i32): v128 {
  // Lanes compare by their highest field, so the fields above the stack's own are shifted out.
  const above = (2 - stack) * FIELD_BITS + 3;
  const best = max3(i32x4.shl(a, above), i32x4.shl(b, above), i32x4.shl(c, above));
  const name = ((row * 3) << 4) | (stack << 2);
  return v128.or(i32x4.shl(i32x4.shr_u(best, 23), 8), i32x4(name, name | 1, name | 2, 0));
}

function bestInRow(grid: usize, row: i32, score: v128, c0: v128, c1: v128, c2: v128): v128 {
  const a = rank(grid, row * 3, score, c0);
  const b = rank(grid, row * 3 + 1, score, c1);
  const c = rank(grid, row * 3 + 2, score, c2);
  return max3(bestOf(a, b, c, row, 0), bestOf(a, b, c, row, 1), bestOf(a, b, c, row, 2));
}

/** Where to guess: in the two-candidate cell for which its blame and the open cells that it sees add up to most. */
// prettier-ignore
export function choose(grid: usize): i32 {
  const o0 = open(grid, 0), o1 = open(grid, 1), o2 = open(grid, 2);
  const o3 = open(grid, 3), o4 = open(grid, 4), o5 = open(grid, 5);
  const o6 = open(grid, 6), o7 = open(grid, 7), o8 = open(grid, 8);
  const h0 = add3(o0, o1, o2), h1 = add3(o3, o4, o5), h2 = add3(o6, o7, o8);
  const box = add3(h0, h1, h2);
  if (!v128.any_true(box)) return SOLVED;

  const c0 = columnScore(add3(o0, o3, o6)), c1 = columnScore(add3(o1, o4, o7)), c2 = columnScore(add3(o2, o5, o8));
  const bands = max3(
    bestInRow(grid, 0, rowScore(h0, box), c0, c1, c2),
    bestInRow(grid, 1, rowScore(h1, box), c0, c1, c2),
    bestInRow(grid, 2, rowScore(h2, box), c0, c1, c2),
  );
  const best = i32x4.extract_lane(max3(bands, nextInStack(bands), lastInStack(bands)), 0);
  const column = (best >> 8) & 3;
  return best > CELL_BITS ? (best & CELL_BITS) + (column << 4) : fewestCandidates(grid);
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
