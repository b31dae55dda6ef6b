// Tables of the 512 sets of the digits 1 to 9.

const TOTALS = memory.data(512);
const MIRRORS = memory.data(1024, 2);
/** For each number of digits and each sum, the sets that have them. There are 12 at most; 0 ends them. */
const LISTS = memory.data(10 * 46 * 32, 32);

export function totalOf(digits: i32): i32 {
  return load<u8>(TOTALS + digits);
}

/** Each digit d turned into 10 − d. */
export function mirrorOf(digits: i32): i32 {
  return load<u16>(MIRRORS + (digits << 1));
}

export function combinationsOf(count: i32, sum: i32): usize {
  return LISTS + ((count * 46 + sum) << 5);
}

for (let digits = 1; digits < 512; digits++) {
  const lowest = ctz(digits);
  const rest = digits & (digits - 1);
  store<u8>(TOTALS + digits, totalOf(rest) + lowest + 1);
  store<u16>(MIRRORS + (digits << 1), mirrorOf(rest) | (256 >> lowest));
  let at = combinationsOf(popcnt(digits), totalOf(digits));
  while (load<u16>(at)) at += 2;
  store<u16>(at, digits);
}
