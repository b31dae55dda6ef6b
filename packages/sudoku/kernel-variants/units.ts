import { allDigits, cellsOfUnit, peersOf, setBytes, size } from "./grid";
import { candidatesOf, narrow, OPEN, strike } from "./state";

/** Strikes a settled cell's digit from its peers. */
export function place(cell: i32): bool {
  const digit = ctz(candidatesOf(cell));
  const open = OPEN + ((cell >> 6) << 3);
  store<u64>(open, load<u64>(open) & ~((<u64>1) << cell));
  for (let word = 0; word < setBytes; word += 8) {
    if (!strike(digit, word, load<u64>(peersOf(cell) + word))) return false;
  }
  return true;
}

/** Every digit needs a place in a unit, and one that has a single place goes there. */
export function checkUnit(unit: i32): bool {
  const cells = cellsOfUnit(unit);
  let once = 0;
  let twice = 0;
  let unsettled = 0;
  for (let i = 0; i < size; i++) {
    const digits = candidatesOf(load<u8>(cells + i));
    twice |= once & digits;
    once |= digits;
    unsettled |= select<i32>(digits, 0, digits & (digits - 1));
  }
  if (once !== allDigits) return false;
  const hidden = unsettled & ~twice;
  if (!hidden) return true;
  for (let i = 0; i < size; i++) {
    const cell = <i32>load<u8>(cells + i);
    const digit = candidatesOf(cell) & hidden;
    if (digit & (digit - 1)) return false;
    if (digit) narrow(cell, digit);
  }
  return true;
}
