import { fstatSync, statSync } from "node:fs";
import { Option, type Command } from "commander";
import { SearchLimitError } from "ninedots-sudoku/variants";
import { readInputs } from "./batch/inputs.ts";
import { examples, readingCommand } from "./batch/options.ts";
import { reportProblem } from "./batch/output.ts";
import type { BookletOptions, Sheet } from "./booklet/booklet.ts";
import { complain, EXIT, Failure, raiseStatus } from "./failure.ts";
import { findSolutions } from "./puzzles.ts";

/** What a file has in common with its links and other names. A descriptor stands for its file. */
function identityOf(file: string | number): string | undefined {
  try {
    const stats =
      typeof file === "number"
        ? fstatSync(file, { bigint: true })
        : statSync(file, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined; // reading or writing it will say why
  }
}

function isAmong(inputs: string[], output: string): boolean {
  const identity = identityOf(output);
  const files = (inputs.length > 0 ? inputs : ["-"]).map((input) => (input === "-" ? 0 : input));
  return identity !== undefined && files.some((file) => identityOf(file) === identity);
}

function solutionsOf(puzzle: string): Sheet["solutions"] {
  try {
    return findSolutions(puzzle);
  } catch (error) {
    if (error instanceof SearchLimitError) return undefined;
    throw error;
  }
}

async function print(inputs: string[], options: BookletOptions): Promise<void> {
  if (isAmong(inputs, options.output)) {
    throw new Failure(`${options.output} is an input, so the booklet needs another name`);
  }
  const sheets: Sheet[] = [];
  for await (const piece of readInputs(inputs)) {
    if (!Array.isArray(piece)) {
      reportProblem(piece);
      continue;
    }
    for (const puzzle of piece) {
      const solutions = solutionsOf(puzzle);
      sheets.push({ puzzle, solutions });
      if (solutions?.length === 1) continue;
      const fault = solutions?.[0] ? "has several solutions" : "has no solution";
      complain(
        `puzzle ${sheets.length} ${solutions ? fault : "took the search to its limit of work"}`,
      );
      raiseStatus(EXIT.notUnique);
    }
  }
  if (sheets.length === 0) return;
  const { writeBooklet } = await import("./booklet/booklet.ts");
  await writeBooklet(sheets, options);
}

export function addPrint(program: Command): void {
  readingCommand(program, "print")
    .summary("make a PDF booklet")
    .description(
      "Lays puzzles out for printing, numbered, with their solutions at the back if asked.",
    )
    .requiredOption("-o, --output <file>", "the PDF file to write")
    .addOption(
      new Option("--per-page <n>", "puzzles on a page").choices(["1", "2", "4", "6"]).default("4"),
    )
    .option("--solutions", "add the solutions")
    .addOption(new Option("--paper <size>", "the paper").choices(["a4", "letter"]).default("a4"))
    .option("--title <text>", "the heading of each page", "Sudoku")
    .addHelpText(
      "after",
      examples(
        "ninedots print puzzles.sdm -o booklet.pdf --per-page 6 --solutions",
        "ninedots generate --level easy --count 24 | ninedots print -o class.pdf --paper letter",
      ),
    )
    .action(print);
}
