// Small sets as bit masks. A set of digits uses the bits from 1 on, and a set of places those from 0.

function listSizes(): Uint8Array {
  const sizes = new Uint8Array(1 << 17);
  for (let mask = 1; mask < sizes.length; mask++) sizes[mask] = sizes[mask >> 1]! + (mask & 1);
  return sizes;
}

const SIZES = /* @__PURE__ */ listSizes();

/** The size of a set of digits or places. */
export const sizeOf = (mask: number): number => SIZES[mask]!;

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const lowest = (mask: number): number => 31 - Math.clz32(mask & -mask);

export function membersOf(mask: number): number[] {
  const members = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) members.push(lowest(rest));
  return members;
}

/** The union of `sets[offset + i]` for each `i` in `chosen`. */
export function unionOf(sets: Uint32Array, offset: number, chosen: number): number {
  let union = 0;
  for (let rest = chosen; rest !== 0; rest &= rest - 1) union |= sets[offset + lowest(rest)]!;
  return union;
}

/** The subset of `all` that follows `subset` in numeric order. It starts and ends with 0. */
export const nextSubset = (subset: number, all: number): number => (subset - all) & all;

/** The next subset of `all` that does not merely add lower members to this one, or 0. */
const skipBeyond = (subset: number, all: number) => ((subset | ~all) + (subset & -subset)) & all;

/** Visits each choice of up to `most` of the `eligible` sets that has up to `mostMembers` between them. */
export function eachChoice(
  sets: Uint32Array,
  eligible: number,
  [most, mostMembers]: [number, number],
  visit: (chosen: number, members: number) => void,
): void {
  for (let chosen = nextSubset(0, eligible); chosen !== 0;) {
    const members = unionOf(sets, 0, chosen);
    const fits = sizeOf(members) <= mostMembers;
    if (fits) visit(chosen, members);
    chosen =
      fits && sizeOf(chosen) < most ? nextSubset(chosen, eligible) : skipBeyond(chosen, eligible);
  }
}
