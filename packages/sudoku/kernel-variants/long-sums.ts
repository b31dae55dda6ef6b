// A clue's sum that sums.ts cannot hold: it has over nine digits or sixteen cells, or counts a cell twice.
import { candidatesOf, restrict } from "./state";

/** The first cells are subtracted. Each cell gets the range that the others leave. */
export function checkLongSum(cells: usize, length: i32, subtracted: i32, total: i32): bool {
  let above = total;
  let below = -total;
  for (let i = 0; i < length; i++) {
    const digits = candidatesOf(load<u8>(cells + i));
    above -= i < subtracted ? clz(digits) - 32 : ctz(digits) + 1;
    below += i < subtracted ? -ctz(digits) - 1 : 32 - clz(digits);
  }
  if ((above | below) < 0) return false;
  for (let i = 0; i < length; i++) {
    const digits = candidatesOf(load<u8>(cells + i));
    const highest = min(15, ctz(digits) + (i < subtracted ? below : above));
    const lowest = max(0, 31 - clz(digits) - (i < subtracted ? above : below));
    if (!restrict(load<u8>(cells + i), ((2 << highest) - 1) & -(1 << lowest))) return false;
  }
  return true;
}
