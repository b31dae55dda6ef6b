import { lowest, membersOf } from "../logic/bits.ts";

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

/** Whether each cell can be given its own one of `digits`, by Kuhn's method of moving others aside. */
export function canPlace(cells: readonly number[], digits: number): boolean {
  const holder: number[] = [];
  let tried = 0;
  function seat(index: number): boolean {
    for (let rest; (rest = cells[index]! & digits & ~tried);) {
      const digit = lowest(rest);
      tried |= 1 << digit;
      if (holder[digit] !== undefined && !seat(holder[digit])) continue;
      holder[digit] = index;
      return true;
    }
    return false;
  }
  return cells.every((_, index) => ((tried = 0), seat(index)));
}
