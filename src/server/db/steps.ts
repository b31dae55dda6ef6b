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

/** So many small rows take a millisecond or two to read or move. */
export const ROWS_PER_STEP = 200;

/** Reads a long list, whose ids are known and in order, a few rows at a time. */
export async function* inPages<Id, Row>(
  all: { id: Id }[],
  read: (ids: Id[]) => Promise<Row[]>,
): AsyncGenerator<Row> {
  for (let first = 0; first < all.length; first += ROWS_PER_STEP) {
    await nextTurn();
    yield* await read(all.slice(first, first + ROWS_PER_STEP).map(({ id }) => id));
  }
}
