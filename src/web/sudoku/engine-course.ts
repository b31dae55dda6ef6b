import { review, strengthsIn, Tutor } from "ninedots-sudoku/course";
import type { Game } from "ninedots-sudoku/game";
import { teachingFor } from "./engine-teaching.ts";
import { explainToEnd } from "./teacher/reveal.ts";

export { exampleOf, practiceOf, puzzleFor, review } from "ninedots-sudoku/course";

export const strengthsOf = (games: Game[]) => strengthsIn(games.map(review));

/** Every step to the solution, and the index of the hardest, or -1. */
export async function pathOf(puzzle: string) {
  const steps = explainToEnd(await teachingFor(puzzle), puzzle);
  const hardest = new Tutor(puzzle).hardest(steps.filter((step) => "technique" in step));
  return { steps, hardest: hardest ? steps.indexOf(hardest) : -1 };
}
