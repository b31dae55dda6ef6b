import { combinationMasks } from "../rules/combinations.ts";
import { lowest, membersOf } from "../geometry/bits.ts";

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
