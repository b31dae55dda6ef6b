// If all of a digit's places in a unit lie in one cage, that cage must hold the digit.
import { cellsOfUnit, size, unitCount } from "./grid";
import { addBits } from "./memory";
import { CAGES, candidatesOf, CLAIMED, DUE, MOST_CLAIMING, REQUIRED } from "./state";

/** For each unit: its cells, cage by cage; 255 at each cage's last cell; and each cell's cage. */
const SORTED = memory.data(32 * 48, 16);

/** `cageOf` has two bytes for each cell: its cage, counted from 1. */
export function sortByCage(cageOf: usize): void {
  for (let unit = 0; unit < unitCount; unit++) {
    const cells = cellsOfUnit(unit);
    let to = SORTED + unit * 48;
    for (let left = (1 << size) - 1; left;) {
      const cage = load<u16>(cageOf + ((<i32>load<u8>(cells + ctz(left))) << 1));
      for (let rest = left; rest; rest &= rest - 1) {
        const cell = <i32>load<u8>(cells + ctz(rest));
        if (load<u16>(cageOf + (cell << 1)) !== cage) continue;
        left ^= rest & -rest;
        store<u8>(to, cell);
        store<u8>(to, 0, 16);
        store<u8>(to++, cage - 1, 32);
      }
      store<u8>(to - 1, 255, 16);
    }
  }
}

export function claim(unit: i32): void {
  const cells = SORTED + unit * 48;
  let once = 0;
  let twice = 0;
  let inCage = 0;
  let settled = 0;
  for (let i = 0; i < size; i++) {
    const digits = candidatesOf(load<u8>(cells + i));
    const ends = <i32>load<i8>(cells + i, 16);
    inCage |= digits;
    settled |= select<i32>(0, digits, digits & (digits - 1));
    twice |= once & inCage & ends;
    once |= inCage & ends;
    inCage &= ~ends;
  }
  const known = <i32>load<u16>(CLAIMED + (unit << 1));
  const fresh = once & ~(twice | settled | known);
  if (!fresh) return;
  store<u16>(CLAIMED + (unit << 1), known | fresh);
  for (let i = 0; i < size; i++) {
    const cage = <i32>load<u8>(cells + i, 32);
    if (cage >= MOST_CLAIMING) continue;
    const digits = candidatesOf(load<u8>(cells + i)) & fresh;
    const required = <i32>load<u16>(REQUIRED + (cage << 1));
    store<u16>(REQUIRED + (cage << 1), required | digits);
    addBits(DUE + CAGES, (<u64>((digits & ~required) !== 0)) << cage);
  }
}
