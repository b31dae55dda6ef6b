import type { Command } from "commander";
import { findSolutions, Validator } from "ninedots-sudoku";
import { batchCommand, examples } from "./batch/options.ts";
import { answerInputs } from "./batch/run.ts";
import { counted } from "./counted.ts";
import type { Answer, BatchOptions, Task } from "./batch/task.ts";

type Place = { row: number; col: number };

const MAX_NAMED = 8;

function names(places: Place[]): string {
  const named = places.slice(0, MAX_NAMED).map(({ row, col }) => `r${row + 1}c${col + 1}`);
  const more = places.length - named.length;
  return named.join(", ") + (more > 0 ? ` and ${more} more` : "");
}

function check(puzzle: string): Answer {
  const answer = (status: string, details: string, data: object = {}): Answer => ({
    text: `${status} ${details}`,
    json: { puzzle, status, ...data },
    ok: status === "solved" || status === "unique",
  });

  const solutions = findSolutions(puzzle);
  const [first, second] = solutions;
  if (first && second) {
    const differences = [...first].flatMap((digit, cell) =>
      digit === second[cell] ? [] : [{ row: Math.floor(cell / 9), col: cell % 9 }],
    );
    const details = `(two solutions differ at ${names(differences)})`;
    return answer("multiple", details, { solutions, differences });
  }
  if (first === puzzle) return answer("solved", "(every cell is filled, and no digit repeats)");
  if (first) {
    const givens = puzzle.replaceAll(".", "").length;
    const details = `(${counted(givens, "given")}, ${counted(81 - givens, "blank")})`;
    return answer("unique", details, { givens, solution: first });
  }

  const conflicts = new Validator(puzzle).conflicts();
  if (conflicts.length === 0) {
    return answer("unsolvable", "(no digit repeats, but the blanks cannot all be filled)");
  }
  const repeats = conflicts.map(
    ({ unit, index, digit, cells }) =>
      `${digit} repeats in ${unit} ${index + 1} at ${names(cells)}`,
  );
  return answer("conflict", `(${repeats.join("; ")})`, { conflicts });
}

export const checkTask: Task = { name: "check", answer: check };

export function addCheck(program: Command): void {
  batchCommand(program, "check")
    .summary("tell whether puzzles are sound")
    .description(
      "Prints solved, unique, multiple, unsolvable or conflict for each puzzle, then the details. " +
        "The last three make the exit status 1.",
    )
    .addHelpText(
      "after",
      examples("ninedots check my-attempt.sudoku", "ninedots check --json collection.sdm"),
    )
    .action((inputs: string[], options: BatchOptions) => answerInputs(checkTask, inputs, options));
}
