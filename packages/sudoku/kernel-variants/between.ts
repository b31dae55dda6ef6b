// Inner cells that lie strictly between two ends, which are listed first.
import { areSeeing } from "./grid";
import { candidatesOf, restrict } from "./state";

function above(digits: i32): i32 {
  return -((digits & -digits) << 1);
}

function below(digits: i32): i32 {
  return digits ? (1 << (31 - clz(digits))) - 1 : 0;
}

/** The most inner cells in a row that all see each other. The ends must leave room for as many digits. */
function roomNeeded(cells: usize, length: i32): i32 {
  let most = 0;
  for (let from = 2, to = 2; to < length; to++) {
    for (let i = to - 1; i >= from; i--) {
      if (!areSeeing(load<u8>(cells + i), load<u8>(cells + to))) from = i + 1;
    }
    most = max(most, to + 1 - from);
  }
  return most;
}

export function checkBetween(cells: usize, length: i32): bool {
  const room = roomNeeded(cells, length);
  let first = 0;
  let last = 0;
  let inner = 0;
  for (let way = 0; way < 2; way++) {
    let low = candidatesOf(load<u8>(cells + way));
    let high = candidatesOf(load<u8>(cells + 1 - way));
    const open = above(low) & below(high);
    low &= below(high) >> room;
    high &= above(low) << room;
    for (let i = 2; i < length; i++) {
      const digits = candidatesOf(load<u8>(cells + i)) & open;
      low &= below(digits);
      high &= above(digits);
    }
    if (!low || !high) continue;
    first |= way ? high : low;
    last |= way ? low : high;
    inner |= open;
  }
  if (!restrict(load<u8>(cells), first) || !restrict(load<u8>(cells, 1), last)) return false;
  for (let i = 2; i < length; i++) if (!restrict(load<u8>(cells + i), inner)) return false;
  return true;
}
