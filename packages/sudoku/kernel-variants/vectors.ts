// Eight sets of sixteen bits at once.

export function isZero(lanes: v128): v128 {
  return i16x8.eq(lanes, i16x8.splat(0));
}

export function withoutLowest(lanes: v128): v128 {
  return v128.and(lanes, i16x8.add(lanes, i16x8.splat(-1)));
}

/** Empties the lanes that have several bits. */
export function ifSingle(lanes: v128): v128 {
  return v128.and(lanes, isZero(withoutLowest(lanes)));
}

export function unionOf(lanes: v128): i32 {
  const half = i64x2.extract_lane(lanes, 0) | i64x2.extract_lane(lanes, 1);
  const quarter = <i32>(half | (half >>> 32));
  return (quarter | (quarter >>> 16)) & 0xffff;
}

export function countBits(lanes: v128): i32 {
  return <i32>(popcnt(i64x2.extract_lane(lanes, 0)) + popcnt(i64x2.extract_lane(lanes, 1)));
}

/** A bit for each of sixteen lanes that is 0. */
export function zeroLanes(first: v128, second: v128): i32 {
  return i8x16.bitmask(i8x16.narrow_i16x8_s(isZero(first), isZero(second)));
}
