import { review, strengthsIn, Tutor } from "ninedots-sudoku/course";
import type { Game } from "ninedots-sudoku/game";
import { explainToEnd } from "./engine-teaching.ts";

export { exampleOf, practiceOf, puzzleFor, review } from "ninedots-sudoku/course";

export const strengthsOf = (games: Game[]) => strengthsIn(games.map(review));

/** Every step to the solution, and the index of the hardest, or -1. */
export function pathOf(puzzle: string) {
  const tutor = new Tutor(puzzle);
  const steps = explainToEnd(tutor.problem);
  const hardest = tutor.hardest(steps.filter((step) => "technique" in step));
  return { steps, hardest: hardest ? steps.indexOf(hardest) : -1 };
}
