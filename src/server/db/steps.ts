import { setImmediate as nextTurn } from "node:timers/promises";

/** What a step returns if there is more to do. */
export const MORE = Symbol("more");

/**
 * Repeats a step, most often one small transaction, until it returns something other than `MORE`.
 * SQLite works on the thread that answers everyone, so other requests are served between steps.
 */
export async function inSteps<T>(step: () => Promise<T | typeof MORE>): Promise<T> {
  for (;;) {
    const outcome = await step();
    if (outcome !== MORE) return outcome;
    await nextTurn();
  }
}
