// Cells that hold consecutive digits. A run is known by the bit of its lowest digit, so one word tries them all.
import { hold } from "./holding";
import { checkRunOnLanes, MOST_GATHERED, strikeSeen, TOO_MANY } from "./lanes";
import { peersOf, size } from "./grid";
import { onPlanes } from "./on-planes";
import { CANDIDATES, candidatesOf, restrict } from "./state";

/** The runs of a length that have one of these digits. */
function runsWith(digits: i32, length: i32): i32 {
  for (let reach = 1; reach < length; reach <<= 1) digits |= digits >> min(reach, length - reach);
  return digits;
}

/** The digits that complete a run of three with one of each of these. */
function thirdsOf(a: i32, b: i32): i32 {
  const neighbours = (a & (b >> 1)) | (b & (a >> 1));
  const gaps = (a & (b >> 2)) | (b & (a >> 2));
  return (neighbours >> 1) | (neighbours << 2) | (gaps << 1);
}

/** A cell's peers if it may hold a digit, and otherwise every cell. */
function seenIfHolding(cell: i32, digit: i32): v128 {
  return v128.or(v128.load(peersOf(cell)), i32x4.splat(((candidatesOf(cell) >> digit) & 1) - 1));
}

/** The commonest length, on planes, where a change need not be announced. */
function checkThree(first: i32, second: i32, third: i32): bool {
  const a = candidatesOf(first) & thirdsOf(candidatesOf(second), candidatesOf(third));
  const b = candidatesOf(second) & thirdsOf(a, candidatesOf(third));
  const c = candidatesOf(third) & thirdsOf(a, b);
  if (!a) return false;
  store<u16>(CANDIDATES + (first << 1), a);
  store<u16>(CANDIDATES + (second << 1), b);
  store<u16>(CANDIDATES + (third << 1), c);
  const required = (7 << ctz(a | b | c)) & ((7 << (31 - clz(a | b | c))) >> 2);
  for (let rest = required & ((a & b) | (a & c) | (b & c)); rest; rest &= rest - 1) {
    const digit = ctz(rest);
    const seen = v128.and(seenIfHolding(first, digit), seenIfHolding(second, digit));
    if (!strikeSeen(digit, v128.and(seen, seenIfHolding(third, digit)))) return false;
  }
  return true;
}

export function checkRun(cells: usize, length: i32): bool {
  if (length > size) return false;
  if (ASC_FEATURE_SIMD) {
    if (onPlanes && length === 3)
      return checkThree(load<u8>(cells), load<u8>(cells, 1), load<u8>(cells, 2));
    const fits = length > MOST_GATHERED || size > 9 ? TOO_MANY : checkRunOnLanes(cells, length);
    if (fits !== TOO_MANY) return fits !== 0;
  }
  let runs = -1;
  let present = 0;
  for (let i = 0; i < length; i++) {
    const digits = candidatesOf(load<u8>(cells + i));
    present |= digits;
    runs &= runsWith(digits, length);
  }
  runs &= ~runsWith(~present, length);
  if (!runs) return false;
  const first = (1 << length) - 1;
  let allowed = 0;
  for (let rest = runs; rest; rest &= rest - 1) allowed |= first << ctz(rest);
  for (let i = 0; present & ~allowed && i < length; i++) {
    if (!restrict(load<u8>(cells + i), allowed)) return false;
  }
  return hold(cells, length, (first << ctz(runs)) & (first << (31 - clz(runs))));
}
