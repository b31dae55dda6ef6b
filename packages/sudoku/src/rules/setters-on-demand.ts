// What the app's page has in the place of setters.ts, so that a first Sudoku fetches none of those rules.
import type * as Setters from "./setters.ts";

let loaded: typeof Setters | undefined;

export const settersRules: typeof Setters.settersRules = () => {
  if (!loaded) throw new Error("A puzzle with clues was opened before `await rulesFor(puzzle)`");
  return loaded.settersRules();
};

export async function loadSettersRules(): Promise<void> {
  loaded ??= await import("./setters.ts");
}
