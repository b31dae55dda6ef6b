import { randomBelow, seedRandom } from "../random.ts";

/** Seeded choices, in integers only, so that they fall the same on every platform. */
export function createDice(seed: number) {
  const state = seedRandom(seed);
  const below = (bound: number) => randomBelow(state, bound);
  return {
    below,
    chance: (percent: number) => below(100) < percent,
    pick: <Item>(items: readonly Item[]): Item => items[below(items.length)]!,
  };
}

export type Dice = ReturnType<typeof createDice>;
