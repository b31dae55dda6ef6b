// Cells that an automaton reads in turn. src/solver/variants/tables.ts makes its table.
import { spend } from "./effort";
import { clear } from "./memory";
import { candidatesOf, restrict } from "./state";

/** Counts the checks. A node that bears this number has been visited in the present one. */
let visit = 0;

export function forgetVisits(): void {
  visit = 0;
}

/** For each cell of the sequence, the digits that lie on some way through its automaton. */
const SUPPORTED = memory.data(256 * 2, 8);
const NODE_BYTES = 40;

/** Finds which of a node's digits lead to the end, by way of the candidates that are left. */
function explore(root: usize, node: usize, cells: usize, place: i32, last: i32): void {
  spend(1);
  let live = load<u16>(node, 6) & candidatesOf(load<u8>(cells + place));
  for (let rest = place < last ? live : 0; rest; rest &= rest - 1) {
    const next = root + <i32>load<u16>(node + (ctz(rest) << 1), 8) * NODE_BYTES;
    if (load<i32>(next) !== visit) explore(root, next, cells, place + 1, last);
    live ^= select<i32>(0, rest & -rest, load<u16>(next, 4));
  }
  store<i32>(node, visit);
  store<u16>(node, live, 4);
  store<u16>(SUPPORTED + (place << 1), load<u16>(SUPPORTED + (place << 1)) | live);
}

export function checkSequence(root: usize, cells: usize, length: i32): bool {
  clear(SUPPORTED, length << 1);
  visit++;
  explore(root, root, cells, 0, length - 1);
  for (let i = 0; i < length; i++) {
    if (!restrict(load<u8>(cells + i), load<u16>(SUPPORTED + (i << 1)))) return false;
  }
  return true;
}
