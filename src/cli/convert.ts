import type { Command } from "commander";
import { readInputs } from "./batch/inputs.ts";
import { batchCommand, examples, formatOption } from "./batch/options.ts";
import { answerAll, printable } from "./batch/run.ts";
import type { BatchOptions, Task } from "./batch/task.ts";
import { dataOf } from "./puzzles.ts";

const convertTask: Task = {
  name: "convert",
  answer: (puzzle) => ({ grid: puzzle, json: { puzzle: dataOf(puzzle) }, ok: true }),
};

export function addConvert(program: Command): void {
  batchCommand(program, "convert")
    .summary("write puzzles in another format")
    .description("Prints each puzzle, valid or not. The input's format is told from its content.")
    .addOption(formatOption())
    .addHelpText(
      "after",
      examples(
        "ninedots convert sheet.csv --to sudoku",
        "ninedots convert *.sdk --to opensudoku > all.opensudoku",
      ),
    )
    .action((inputs: string[], options: BatchOptions) =>
      // Sending a puzzle to a thread costs more than converting it.
      answerAll(
        convertTask,
        printable(readInputs(inputs), options),
        { ...options, threads: 1 },
        { marksProblems: false },
      ),
    );
}
