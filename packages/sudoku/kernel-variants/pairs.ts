// Two cells whose digits a table relates. src/solver/variants/tables.ts makes the tables.
import { areSeeing, cellCount } from "./grid";
import { addBits, clear } from "./memory";
import { CANDIDATES, candidatesOf, restrict } from "./state";
import { blame } from "./weights";

const MOST_PAIRS = 1 << 14;
/** Each is where its table lies, and its two cells. */
const PAIRS = memory.data(MOST_PAIRS * 8, 8);
let pairCount = 0;
/** For each cell, a bit for each of its pairs. Those 64 apart share one. */
const PAIRS_OF = memory.data(256 * 8, 8);

/** A table has a part for each of the two cells, and both again for cells that see each other. */
const PART_BYTES = 1024;

export function forgetPairs(): void {
  pairCount = 0;
  clear(PAIRS_OF, cellCount << 3);
}

export function pairsOf(cell: i32): u64 {
  return load<u64>(PAIRS_OF + (cell << 3));
}

export function addPair(cells: usize, table: usize): void {
  const pair = PAIRS + (pairCount << 3);
  store<usize>(
    pair,
    areSeeing(load<u8>(cells), load<u8>(cells, 1)) ? table + 2 * PART_BYTES : table,
  );
  for (let i = 0; i < 2; i++) {
    const cell = <i32>load<u8>(cells + i);
    store<u8>(pair + i, cell, 4);
    addBits(PAIRS_OF + (cell << 3), (<u64>1) << pairCount);
  }
  pairCount++;
}

function allowedBy(part: usize, digits: i32): i32 {
  return (
    (<i32>load<u16>(part + ((digits & 255) << 1))) | load<u16>(part + ((digits >> 8) << 1), 512)
  );
}

/** Checks some pairs, and those that they change. If `isQuiet`, changes wake nothing else, and must be looked for. */
export function checkPairs(due: u64, isQuiet: bool): bool {
  for (; due;) {
    let next: u64 = 0;
    for (; due; due &= due - 1) {
      const own = due & -due;
      for (let index = <i32>ctz(due); index < pairCount; index += 64) {
        const pair = PAIRS + (index << 3);
        const first = <i32>load<u8>(pair, 4);
        const second = <i32>load<u8>(pair, 5);
        const a = candidatesOf(first);
        const b = candidatesOf(second);
        const keptA = a & allowedBy(load<usize>(pair) + PART_BYTES, b);
        const keptB = b & allowedBy(load<usize>(pair), a);
        if (!keptA) return blame(pair + 4, 2);
        if (isQuiet) {
          store<u16>(CANDIDATES + (first << 1), keptA);
          store<u16>(CANDIDATES + (second << 1), keptB);
        } else {
          restrict(first, keptA);
          restrict(second, keptB);
        }
        const woken =
          (pairsOf(first) & -(<i64>(keptA !== a))) | (pairsOf(second) & -(<i64>(keptB !== b)));
        next |= woken & ~(pairCount > 64 ? due ^ own : due);
      }
    }
    due = next;
  }
  return true;
}
