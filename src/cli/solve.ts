import type { Command } from "commander";
import { batchCommand, examples, formatOption } from "./batch/options.ts";
import { answerInputs } from "./batch/run.ts";
import type { BatchOptions, Task } from "./batch/task.ts";
import { dataOf, findSolutions } from "./puzzles.ts";

interface Options extends BatchOptions {
  any?: boolean;
}

export const solveTask: Task<Options> = {
  name: "solve",
  answer(puzzle, { any }) {
    const [solution, other] = findSolutions(puzzle, any ? 1 : 2);
    if (solution && !other) {
      return {
        grid: solution,
        isSolution: true,
        json: { puzzle: dataOf(puzzle), status: "solved", solution },
        ok: true,
      };
    }
    const status = solution ? "multiple" : "unsolvable";
    return { text: status, json: { puzzle: dataOf(puzzle), status, solution: null }, ok: false };
  },
};

export function addSolve(program: Command): void {
  batchCommand(program, "solve")
    .summary("solve puzzles")
    .description(
      'Prints each puzzle\'s solution, or "multiple" or "unsolvable", which make the exit status 1.',
    )
    .option("--any", "accept any solution of a puzzle that has several")
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples("ninedots solve puzzle.sudoku", "ninedots solve < puzzles.txt > solutions.txt"),
    )
    .action((inputs: string[], options: Options) => answerInputs(solveTask, inputs, options));
}
