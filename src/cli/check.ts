import type { Command } from "commander";
import { Validator } from "ninedots-sudoku";
import {
  blanksIn,
  cellName,
  conflictsIn,
  digitsOf,
  givensOf,
  placeOf,
  type Shape,
  shapeOf,
} from "ninedots-sudoku/game";
import { batchCommand, examples } from "./batch/options.ts";
import { answerInputs } from "./batch/run.ts";
import { counted } from "./counted.ts";
import type { Answer, BatchOptions, Task } from "./batch/task.ts";
import { dataOf, findSolutions } from "./puzzles.ts";

type Place = { row: number; col: number };

const MAX_NAMED = 8;

function names(places: Place[]): string {
  const named = places.slice(0, MAX_NAMED).map(cellName);
  const more = places.length - named.length;
  return named.join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Its solutions cannot be counted, but its digits can be held against each other and against the setter's. */
function checkDrawn(
  puzzle: string,
  shape: Shape,
): [status: string, details: string, data?: object] {
  const [digits, solution] = [digitsOf(puzzle), digitsOf(shape.drawnOnly!.solution ?? "")];
  const wrong = solution.flatMap((digit, cell) =>
    digits[cell] && digits[cell] !== digit ? cell : [],
  );
  const [cause, cells] =
    wrong.length > 0
      ? ["the setter's solution has another digit", wrong]
      : ["a digit repeats", conflictsIn(digits, shape)];
  const places = cells.map((cell) => placeOf(cell, shape.size));
  if (places.length > 0)
    return ["conflict", `(${cause} at ${names(places)})`, { conflicts: [{ cells: places }] }];
  return solution.length > 0 && !digits.includes(0)
    ? ["solved", "(every cell is as in the setter's solution)"]
    : [
        "other-rule",
        "(no digit repeats, but a rule is only drawn, so solutions cannot be counted)",
      ];
}

function check(puzzle: string): Answer {
  const answer = (status: string, details: string, data: object = {}): Answer => ({
    text: `${status} ${details}`,
    json: { puzzle: dataOf(puzzle), status, ...data },
    ok: status === "solved" || status === "unique",
  });

  const shape = shapeOf(puzzle);
  if (shape.drawnOnly) return answer(...checkDrawn(puzzle, shape));
  const solutions = findSolutions(puzzle);
  const [first, second] = solutions;
  if (first && second) {
    const differences = [...first].flatMap((digit, cell) =>
      digit === second[cell] ? [] : [placeOf(cell, shape.size)],
    );
    const details = `(two solutions differ at ${names(differences)})`;
    return answer("multiple", details, { solutions, differences });
  }
  if (first === givensOf(puzzle))
    return answer("solved", "(every cell is filled, and no digit repeats)");
  if (first) {
    const givens = first.length - blanksIn(puzzle);
    const details = `(${counted(givens, "given")}, ${counted(first.length - givens, "blank")})`;
    return answer("unique", details, { givens, solution: first });
  }

  const clashing = conflictsIn(digitsOf(puzzle), shape).map((cell) => placeOf(cell, shape.size));
  if (clashing.length === 0) {
    return answer("unsolvable", "(no digit repeats, but the blanks cannot all be filled)");
  }
  if (!shape.isClassic) {
    const hasClues = shape.rules.some(({ name }) => name === "clues");
    const cause = hasClues ? "a clue is broken" : "a cage misses its sum";
    const details = `(a digit repeats or ${cause} at ${names(clashing)})`;
    return answer("conflict", details, { conflicts: [{ cells: clashing }] });
  }
  const conflicts = new Validator(puzzle).conflicts();
  const repeats = conflicts.map(
    ({ unit, index, digit, cells }) =>
      `${digit} repeats in ${unit} ${index + 1} at ${names(cells)}`,
  );
  return answer("conflict", `(${repeats.join("; ")})`, { conflicts });
}

export const checkTask: Task = { name: "check", answer: check, takesDrawn: true };

export function addCheck(program: Command): void {
  batchCommand(program, "check")
    .summary("tell whether puzzles are sound")
    .description(
      "Prints solved, unique, multiple, unsolvable or conflict for each puzzle, then the details. " +
        "The last three make the exit status 1, as does other-rule, for a puzzle that is drawn only.",
    )
    .addHelpText(
      "after",
      examples("ninedots check my-attempt.sudoku", "ninedots check --json collection.sdm"),
    )
    .action((inputs: string[], options: BatchOptions) => answerInputs(checkTask, inputs, options));
}
