// A result's place is one text of fixed width, which sorts best first. That makes a ranking one
// index, and a cursor one key.

const hex = (value: number, width: number) => value.toString(16).padStart(width, "0");

const MOST_POINTS = 16 ** 12 - 1;
const MOST_LEVELS = 16 ** 4 - 1;

/** Results are numbered as they arrive, so the id gives a tie to the earlier one. */
export function timeKey(ms: number, resultId: number): string {
  return hex(ms, 12) + hex(resultId, 9);
}

export function scoreKey(score: number, level: number, resultId: number): string {
  return hex(MOST_POINTS - score, 12) + hex(MOST_LEVELS - level, 4) + hex(resultId, 9);
}

/** Stands in for a result's id where a player has none. It comes after every real one. */
export const withoutResult = (playerId: number) => 2 ** 32 + playerId;
