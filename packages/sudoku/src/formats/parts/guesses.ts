// Settles what a puzzle is, where its reader could only guess at some of its rules.
import type { Found } from "./entry.ts";

/** `solutionsOf` gives up to two, or null if it cannot tell. */
export function settle(entry: Found, solutionsOf: (puzzle: string) => string[] | null): Found {
  if (!entry.guesses) return entry;
  const { guesses, solution, lacks, ...found } = entry;
  const puzzle = guesses.find((guess) => {
    const [first, second] = solutionsOf(guess) ?? [];
    return first && !second && first === (solution ?? first);
  });
  return puzzle ? { ...found, puzzle } : { ...found, ...(lacks && { lacks }) };
}
