import { Option, type Command } from "commander";
import { generate, LEVELS, SYMMETRIES, type GenerateOptions } from "ninedots-sudoku";
import { KIND, type Kind, KINDS, textOf } from "ninedots-sudoku/game";
import * as variants from "ninedots-sudoku/variants";
import { examples, formatOption, jsonOption, threadsOption, wholeNumber } from "./batch/options.ts";
import { answerAll } from "./batch/run.ts";
import type { BatchOptions, Task } from "./batch/task.ts";
import { holdsVariants, onlyClassic } from "./batch/variant-output.ts";
import { Failure } from "./failure.ts";

interface Options extends BatchOptions, GenerateOptions {
  count: number;
  kind: Kind;
}

const CHUNK = 1000;

export const generateTask: Task<Options> = {
  name: "generate",
  answer(number, options) {
    // The first puzzle is the library's own for that seed.
    const seed = number === "1" ? options.seed : `${options.seed}/${number}`;
    if (options.kind !== "classic") {
      const level = options.level as variants.Level;
      const generated = variants.generate({ kind: options.kind, level, seed });
      return { grid: textOf(generated.puzzle), json: { ...generated, seed }, ok: true };
    }
    const generated = generate({ ...options, seed });
    return { grid: generated.puzzle, json: { ...generated, seed }, ok: true };
  },
};

function* numbersTo(count: number): Generator<string[]> {
  for (let done = 0; done < count; done += CHUNK) {
    yield Array.from({ length: Math.min(CHUNK, count - done) }, (_, i) => String(done + i + 1));
  }
}

function refuseForKind({ kind, level, blanks, symmetry, to }: Options): void {
  if (kind === "classic") return;
  const { levels } = KIND[kind];
  if (level && !levels.includes(level))
    throw new Failure(`the levels of ${kind} are ${levels.join(", ")}`);
  if (blanks !== undefined) throw new Failure("--blanks is only for classic Sudoku");
  if (symmetry !== "none") throw new Failure("--symmetry is only for classic Sudoku");
  if (!holdsVariants(to)) throw onlyClassic(to);
}

async function generateAll(options: Options): Promise<void> {
  refuseForKind(options);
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
    .addOption(new Option("--kind <kind>", "the kind of Sudoku").choices(KINDS).default("classic"))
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
        "ninedots generate --kind killer --level easy --count 10 > killers.jsonl",
        "ninedots generate --blanks 50 --symmetry rotate --count 100 --seed club > club.sdm",
      ),
    )
    .action(generateAll);
}
