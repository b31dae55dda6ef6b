import { Option, type Command } from "commander";
import { generate, LEVELS, SYMMETRIES, type GenerateOptions } from "ninedots-sudoku";
import { examples, formatOption, jsonOption, threadsOption, wholeNumber } from "./batch/options.ts";
import { answerAll } from "./batch/run.ts";
import type { BatchOptions, Task } from "./batch/task.ts";
import { Failure } from "./failure.ts";

interface Options extends BatchOptions, GenerateOptions {
  count: number;
}

const CHUNK = 1000;

export const generateTask: Task<Options> = {
  name: "generate",
  answer(number, options) {
    // The first puzzle is the library's own for that seed.
    const seed = number === "1" ? options.seed : `${options.seed}/${number}`;
    const generated = generate({ ...options, seed });
    return { grid: generated.puzzle, json: { ...generated, seed }, ok: true };
  },
};

function* numbersTo(count: number): Generator<string[]> {
  for (let done = 0; done < count; done += CHUNK) {
    yield Array.from({ length: Math.min(CHUNK, count - done) }, (_, i) => String(done + i + 1));
  }
}

async function generateAll(options: Options): Promise<void> {
  const request = {
    ...options,
    level: options.blanks === undefined ? (options.level ?? "medium") : undefined,
    seed: options.seed ?? crypto.randomUUID().replaceAll("-", "").slice(0, 12),
  };
  try {
    await answerAll(generateTask, numbersTo(options.count), request, { total: options.count });
  } catch (error) {
    // An error from a thread keeps its name, but not its class.
    throw error instanceof Error && error.name === "GenerateError"
      ? new Failure(error.message)
      : error;
  }
}

export function addGenerate(program: Command): void {
  program
    .command("generate")
    .summary("make new puzzles")
    .description("Prints new puzzles, each with exactly one solution.")
    .addOption(new Option("--level <level>", "how hard; medium unless given").choices(LEVELS))
    .addOption(
      new Option("--blanks <n>", "exactly this many blanks, at whatever difficulty")
        .argParser(wholeNumber(1, 60))
        .conflicts("level"),
    )
    .option("--count <n>", "how many puzzles", wholeNumber(1), 1)
    .option("--seed <text>", "the same seed gives the same puzzles")
    .addOption(
      new Option("--symmetry <kind>", "the pattern of givens").choices(SYMMETRIES).default("none"),
    )
    .addOption(formatOption())
    .addOption(jsonOption())
    .addOption(threadsOption())
    .addHelpText(
      "after",
      examples(
        "ninedots generate --level hard",
        "ninedots generate --blanks 50 --symmetry rotate --count 100 --seed club > club.sdm",
      ),
    )
    .action(generateAll);
}
