import { InvalidArgumentError, Option, type Command } from "commander";
import { generate, LEVELS, SYMMETRIES, type GenerateOptions } from "ninedots-sudoku";
import { KIND, type Kind, KINDS, textOf } from "ninedots-sudoku/game";
import * as variants from "ninedots-sudoku/variants";
import { freshAnswers, readExcluded } from "./batch/fresh.ts";
import { examples, formatOption, jsonOption, threadsOption, wholeNumber } from "./batch/options.ts";
import { showStatus } from "./batch/progress.ts";
import { answerAll } from "./batch/run.ts";
import type { BatchOptions, Task } from "./batch/task.ts";
import { holdsVariants, onlyClassic } from "./batch/variant-output.ts";
import { complain, EXIT, Failure, raiseStatus } from "./failure.ts";

interface Options extends BatchOptions, GenerateOptions {
  count: number;
  kind: Kind;
  exclude?: string[];
}

const CHUNK = 1000;

export const generateTask: Task<Options> = {
  name: "generate",
  isHeavy: ({ rating, technique }) => (rating ?? technique) !== undefined,
  answer(number, options) {
    // The first puzzle is the library's own for that seed.
    const seed = number === "1" ? options.seed : `${options.seed}/${number}`;
    const onProgress = (share: number) =>
      showStatus(`looking for puzzle ${number}: ${Math.floor(100 * share)}% of the search's limit`);
    if (options.kind !== "classic") {
      const { kind, rating, technique } = options;
      const level = options.level as variants.Level | undefined;
      const generated = variants.generate({ kind, level, rating, technique, seed, onProgress });
      return { grid: textOf(generated.puzzle), json: { ...generated, seed }, ok: true };
    }
    const generated = generate({ ...options, seed, onProgress });
    return { grid: generated.puzzle, json: { ...generated, seed }, ok: true };
  },
};

/** Prints in the chosen format what `generateTask` has answered in JSON. */
const reprintTask: Task<Options> = {
  name: "reprint",
  isHeavy: (options) => generateTask.isHeavy!(options),
  answer(line) {
    const json = JSON.parse(line) as { puzzle: string | variants.Variant };
    return {
      grid: typeof json.puzzle === "string" ? json.puzzle : textOf(json.puzzle),
      json,
      ok: true,
    };
  },
};

async function generateFresh(options: Options, files: string[]): Promise<void> {
  const { count } = options;
  const seen = await readExcluded(files);
  let made = 0;
  async function* pieces() {
    for await (const line of freshAnswers(generateTask, options, seen, count)) {
      made++;
      yield [line];
    }
  }
  await answerAll(reprintTask, pieces(), { ...options, threads: 1 }, { total: count });
  if (made === count) return;
  complain(
    `only ${made} of ${count} turned up; all others were equivalent to these or to excluded ones`,
  );
  raiseStatus(EXIT.badInput);
}

function ratings(text: string): [number, number] {
  const [, least, most = least] =
    /^(\d+(?:\.\d+)?)(?:\s*(?:-|–|\.\.)\s*(\d+(?:\.\d+)?))?$/.exec(text) ?? [];
  if (least !== undefined && Number(least) <= Number(most)) return [Number(least), Number(most)];
  throw new InvalidArgumentError(
    "It takes a rating such as 3.2, or the least and the most, as in 3.0-3.4.",
  );
}

/** `X-Wing` and `hidden pair` are taken as `rate` would spell them. */
const techniqueName = (text: string) =>
  text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");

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
  const isChosen = (options.blanks ?? options.rating ?? options.technique) !== undefined;
  const request = {
    ...options,
    level: options.level ?? (isChosen ? undefined : "medium"),
    seed: options.seed ?? crypto.randomUUID().replaceAll("-", "").slice(0, 12),
  };
  try {
    if (options.exclude) await generateFresh(request, options.exclude);
    else await answerAll(generateTask, numbersTo(options.count), request, { total: options.count });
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
    .option("--rating <range>", "only this rating, or these, as in 3.0-3.4", ratings)
    .option(
      "--technique <name>",
      "the hardest step, as rate names it, such as x-wing",
      techniqueName,
    )
    .option(
      "--exclude <file>",
      "no puzzle equivalent to one in this file, or to another new one; may be repeated",
      (file, files: string[] = []) => [...files, file],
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
        "ninedots generate --technique x-wing --count 50 --exclude volume-1.sdm > volume-2.sdm",
        "ninedots generate --kind killer --level easy --count 10 > killers.jsonl",
        "ninedots generate --blanks 50 --symmetry rotate --count 100 --seed club > club.sdm",
      ),
    )
    .action(generateAll);
}
