// A line of up to nine digits whose filling, between the crusts 1 and the highest, has a known sum.
// Each two places for the crusts are tried with each combination that could fill the gap.
import { combinationsOf } from "./combinations";
import { spend } from "./effort";
import { allDigits, size } from "./grid";
import { clear } from "./memory";
import { candidatesOf, restrict } from "./state";

const LINE = memory.data(16 * 4, 8);
const SUPPORTED = memory.data(16 * 4, 8);
/** Stands for the one combination of no digits. */
const NO_FILLING = memory.data<u16>([512, 0]);

function digitsAt(place: i32): i32 {
  return load<i32>(LINE + (place << 2));
}

function support(place: i32, digits: i32): void {
  store<i32>(SUPPORTED + (place << 2), load<i32>(SUPPORTED + (place << 2)) | digits);
}

/** Whether some places could hold just these digits: each has one, and each digit has a place. */
function canHold(places: i32, digits: i32): bool {
  let present = 0;
  for (; places; places &= places - 1) {
    const own = digitsAt(ctz(places)) & digits;
    if (!own) return false;
    present |= own;
  }
  return present === digits;
}

function tryCrusts(from: i32, to: i32, sum: i32): void {
  const highest = 1 << (size - 1);
  const others = allDigits & ~(1 | highest);
  const isRising = (digitsAt(from) & 1) !== 0 && (digitsAt(to) & highest) !== 0;
  const isFalling = (digitsAt(from) & highest) !== 0 && (digitsAt(to) & 1) !== 0;
  if (!isRising && !isFalling) return;
  const inside = (1 << to) - (2 << from);
  const outside = allDigits & ~((2 << to) - (1 << from));
  let filling = 0;
  let rest = 0;
  let fits = false;
  spend(1);
  for (
    let at = inside || sum ? combinationsOf(to - from - 1, sum) : NO_FILLING;
    load<u16>(at);
    at += 2
  ) {
    const digits = load<u16>(at) & 511;
    if (digits & ~others || !canHold(inside, digits) || !canHold(outside, others ^ digits))
      continue;
    filling |= digits;
    rest |= others ^ digits;
    fits = true;
  }
  if (!fits) return;
  support(from, (isRising ? 1 : 0) | (isFalling ? highest : 0));
  support(to, (isRising ? highest : 0) | (isFalling ? 1 : 0));
  for (let place = 0; place < size; place++)
    support(place, (inside >> place) & 1 ? filling : (outside >> place) & 1 ? rest : 0);
}

export function checkSandwich(cells: usize, sum: i32): bool {
  if (sum > 45) return false;
  let crusts = 0;
  for (let place = 0; place < size; place++) {
    const digits = candidatesOf(load<u8>(cells + place));
    store<i32>(LINE + (place << 2), digits);
    crusts |= (<i32>((digits & (1 | (1 << (size - 1)))) !== 0)) << place;
  }
  clear(SUPPORTED, size << 2);
  for (; crusts; crusts &= crusts - 1) {
    for (let later = crusts & (crusts - 1); later; later &= later - 1)
      tryCrusts(ctz(crusts), ctz(later), sum);
  }
  for (let place = 0; place < size; place++) {
    if (!restrict(load<u8>(cells + place), load<i32>(SUPPORTED + (place << 2)))) return false;
  }
  return true;
}
