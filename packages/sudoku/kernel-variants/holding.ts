// Cells that must hold certain digits among them.
import { peersOf, setBytes } from "./grid";
import { candidatesOf, restrict, strike } from "./state";

/** A digit that some of the cells must hold goes from every cell that sees all of its holders. */
function point(cells: usize, length: i32, digit: i32): bool {
  for (let word = 0; word < setBytes; word += 8) {
    let seen: u64 = -1;
    for (let i = 0; i < length; i++) {
      const cell = <i32>load<u8>(cells + i);
      seen &=
        load<u64>(peersOf(cell) + word) | (<u64>(<i64>((candidatesOf(cell) >> digit) & 1) - 1));
    }
    if (!strike(digit, word, seen)) return false;
  }
  return true;
}

/** Each `required` digit needs a place among the cells, and one that has a single place goes there. */
export function hold(cells: usize, length: i32, required: i32): bool {
  let once = 0;
  let twice = 0;
  let thrice = 0;
  let often = 0;
  let settled = 0;
  for (let i = 0; i < length; i++) {
    const digits = candidatesOf(load<u8>(cells + i));
    often |= thrice & digits;
    thrice |= twice & digits;
    twice |= once & digits;
    once |= digits;
    settled |= select<i32>(0, digits, digits & (digits - 1));
  }
  if (required & ~once) return false;
  const hidden = required & ~(twice | settled);
  for (let i = 0; hidden && i < length; i++) {
    const digit = candidatesOf(load<u8>(cells + i)) & hidden;
    if (digit & (digit - 1) || (digit && !restrict(load<u8>(cells + i), digit))) return false;
  }
  for (let rest = required & twice & ~(settled | often); rest; rest &= rest - 1) {
    if (!point(cells, length, ctz(rest))) return false;
  }
  return true;
}

export function unionOfCells(cells: usize, length: i32): i32 {
  let all = 0;
  for (let i = 0; i < length; i++) all |= candidatesOf(load<u8>(cells + i));
  return all;
}

/** Cells that differ need as many digits as they are, and hold them all if there are no more. */
export function checkDifferent(cells: usize, length: i32): bool {
  const all = unionOfCells(cells, length);
  return popcnt(all) > length || (popcnt(all) === length && hold(cells, length, all));
}

/** `listed` has five bits for each digit that the cells must hold. A digit may be listed again. */
export function checkHolding(cells: usize, length: i32, listed: i32): bool {
  let required = 0;
  let missing = 0;
  // The cells that are settled on a listed digit, each spent on one listing.
  let spent = 0;
  let spare = length;
  for (let rest = listed; rest; rest >>= 5) {
    const digit = (1 << (rest & 31)) >> 1;
    required |= digit;
    spare--;
    let i = 0;
    while (i < length && ((spent >> i) & 1 || candidatesOf(load<u8>(cells + i)) !== digit)) i++;
    if (i < length) spent |= 1 << i;
    else missing |= digit;
  }
  if (!missing) return true;
  let useful = 0;
  let offered = 0;
  for (let i = 0; i < length; i++) {
    if ((spent >> i) & 1) continue;
    const digits = candidatesOf(load<u8>(cells + i)) & missing;
    offered |= digits;
    if (digits) useful |= 1 << i;
    else spare--;
  }
  if (spare < 0 || offered !== missing) return false;
  for (; spare === 0 && useful; useful &= useful - 1) {
    if (!restrict(load<u8>(cells + ctz(useful)), missing)) return false;
  }
  return hold(cells, length, required);
}
