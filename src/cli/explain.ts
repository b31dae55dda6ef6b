import type { Command } from "commander";
import { explain, type Step } from "ninedots-sudoku";
import { chainWords, stepWords, techniqueName } from "../locales/step-words.ts";
import { batchCommand, examples } from "./batch/options.ts";
import { answerInputs } from "./batch/run.ts";
import type { BatchOptions, Task } from "./batch/task.ts";
import { ifUnique, t } from "./teacher.ts";

function linesOf(step: Step, index: number): string[] {
  const title = `${techniqueName(step.technique, t)} (${step.rating.toFixed(1)})`;
  const chains = chainWords(step, t).flatMap((chain) =>
    chain.map((line, i) => `${i === 0 ? "     - " : "       "}${line}`),
  );
  return [`${String(index + 1).padStart(3)}. ${title}: ${stepWords(step, t)}`, ...chains];
}

function explainPuzzle(puzzle: string) {
  const steps = explain(puzzle);
  const placed = steps.filter((step) => step.placements.length > 0).length;
  const solved = placed === puzzle.replace(/[1-9]/g, "").length;
  const ending = t(solved ? "teacher.hint.solved" : "teacher.hint.beyond");
  return {
    text: [puzzle, ...steps.flatMap(linesOf), ending, ""].join("\n"),
    json: {
      puzzle,
      status: solved ? "solved" : "beyond",
      steps: steps.map((step) => ({ ...step, text: stepWords(step, t) })),
    },
    ok: true,
  };
}

export const explainTask: Task = {
  name: "explain",
  answer: (puzzle) => ifUnique(puzzle, () => explainPuzzle(puzzle)),
};

export function addExplain(program: Command): void {
  batchCommand(program, "explain")
    .summary("solve puzzles step by step, in words")
    .description(
      "Prints the steps to each puzzle's solution, always the easiest first, and the reason for each. " +
        'A puzzle that is "multiple" or "unsolvable" makes the exit status 1.',
    )
    .addHelpText(
      "after",
      examples("ninedots explain puzzle.sudoku", "ninedots explain --json puzzle.sudoku"),
    )
    .action((inputs: string[], options: BatchOptions) =>
      answerInputs(explainTask, inputs, options),
    );
}
