// Choosing some of a few small sets so that they have few members between them. Naked sets, hidden
// sets, fish and almost locked sets are all this, seen from different sides.
import { lowest, sizeOf } from "../geometry/bits.ts";
import type { Grid } from "./grid.ts";

/** Reused, as making a typed array costs more than a search. */
const candidates = /* @__PURE__ */ new Uint32Array(16);

/** The candidates of each place of a unit, until the next call. */
export function candidatesIn({ shape, digits }: Grid, unit: number): Uint32Array {
  for (let place = 0; place < shape.size; place++)
    candidates[place] = digits[shape.cellAt(unit, place)]!;
  return candidates;
}

/** What the latest search has listed: which sets, and their members. Four of sixteen give 2,517 choices on the way. */
export const chosenSets = /* @__PURE__ */ new Int32Array(2560);
export const chosenMembers = /* @__PURE__ */ new Int32Array(2560);

/**
 * Lists, in numeric order, the choices of `size` among the `length` sets from `offset` on that have
 * `members` members between them and at least `fewest` each. Gives how many they are.
 */
export function listChoices(
  sets: Uint32Array,
  offset: number,
  length: number,
  size: number,
  members = size,
  fewest = 2,
): number {
  // Sign bits stand in for branches here, which would be mispredicted half the time.
  let eligible = 0;
  for (let i = 0; i < length; i++) {
    const own = sizeOf(sets[offset + i]!);
    eligible |= (((fewest - 1 - own) & (own - members - 1)) >>> 31) << i;
  }
  if (sizeOf(eligible) < size) return 0;
  chosenSets[0] = chosenMembers[0] = 0;
  let count = 1;
  for (; eligible !== 0; eligible &= eligible - 1) {
    const more = sets[offset + lowest(eligible)]!;
    for (let i = 0, before = count; i < before; i++) {
      const chosen = (chosenSets[count] = chosenSets[i]! | (eligible & -eligible));
      const union = (chosenMembers[count] = chosenMembers[i]! | more);
      count += ((sizeOf(chosen) - size - 1) & (sizeOf(union) - members - 1)) >>> 31;
    }
  }
  let kept = 0;
  for (let i = 1; i < count; i++) {
    const chosen = (chosenSets[kept] = chosenSets[i]!);
    const union = (chosenMembers[kept] = chosenMembers[i]!);
    kept += (size + members - 1 - sizeOf(chosen) - sizeOf(union)) >>> 31;
  }
  return kept;
}
