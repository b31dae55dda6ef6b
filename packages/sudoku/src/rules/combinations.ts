// The sets of different digits that make a sum.
import { membersOf } from "../geometry/bits.ts";

const lists = /* @__PURE__ */ new Map<number, number[]>();

/** The sets of `count` different digits up to `size` that make `sum`, as masks, lowest digits first. */
export function combinationMasks(size: number, count: number, sum: number): readonly number[] {
  if (sum < 0 || sum > 136) return [];
  const key = (size * 17 + count) * 137 + sum;
  let list = lists.get(key);
  if (list) return list;
  lists.set(key, (list = []));
  const extend = (chosen: number, from: number, left: number, rest: number): void => {
    if (left === 0 && rest === 0) list.push(chosen);
    for (let digit = from; left > 0 && digit <= Math.min(size, rest); digit++) {
      extend(chosen | (1 << digit), digit + 1, left - 1, rest - digit);
    }
  };
  extend(0, 1, count, sum);
  return list;
}

/** The ways to make `sum` from `count` different digits, such as `[[1, 4], [2, 3]]`. */
export const combinations = (sum: number, count: number, size = 9): number[][] =>
  combinationMasks(size, count, sum).map(membersOf);
