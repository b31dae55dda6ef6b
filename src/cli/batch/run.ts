import { setImmediate } from "node:timers/promises";
import { isClassic } from "ninedots-sudoku/game";
import { EXIT, raiseStatus } from "../failure.ts";
import { readInputs, type Piece } from "./inputs.ts";
import { Output } from "./output.ts";
import { Progress } from "./progress.ts";
import { Runner } from "./runner.ts";
import type { BatchOptions, Task } from "./task.ts";
import { holdsVariants, onlyClassic } from "./variant-output.ts";

const JOBS_AHEAD_PER_THREAD = 12;

interface Settings {
  /** How many items will come, if that is known. */
  total?: number;
  /** False keeps bad entries off standard output. */
  marksProblems?: boolean;
}

/** Prints a task's answer to every puzzle in the inputs, in order, and sets the exit status. */
export function answerInputs<Options extends BatchOptions>(
  task: Task<Options>,
  inputs: string[],
  options: Options,
): Promise<void> {
  return answerAll(
    task,
    printable(readInputs(inputs, { rules: !task.takesDrawn }), options),
    options,
  );
}

/** Puts a problem in the place of each puzzle that the chosen format cannot hold. */
export async function* printable(
  pieces: AsyncIterable<Piece>,
  { to }: BatchOptions,
): AsyncGenerator<Piece> {
  for await (const piece of pieces) {
    if (!Array.isArray(piece) || holdsVariants(to) || piece.every(isClassic)) yield piece;
    else {
      const problem = {
        file: "a puzzle was left out",
        error: onlyClassic(to).message,
        code: "format",
      };
      yield* piece.map((puzzle) => (isClassic(puzzle) ? [puzzle] : problem));
    }
  }
}

/** The same for any items, which must hold no line break. Only a few jobs are in memory at once. */
export async function answerAll<Options extends BatchOptions>(
  task: Task<Options>,
  pieces: AsyncIterable<Piece> | Iterable<Piece>,
  options: Options,
  { total, marksProblems = true }: Settings = {},
): Promise<void> {
  const runner = new Runner(task, options);
  const output = new Output(options, marksProblems);
  const progress = new Progress(total);

  // Each step waits for the one before it, so answers appear in order as soon as they can.
  const steps: Promise<void>[] = [];
  async function inTurn<T>(ready: Promise<T> | T, print: (value: T) => Promise<void>) {
    const step = Promise.all([ready, steps.at(-1)]).then(([value]) => print(value));
    step.catch(() => {}); // it is thrown where the step is awaited
    steps.push(step);
    if (steps.length > JOBS_AHEAD_PER_THREAD * runner.threads) await steps.shift();
    await setImmediate(); // lets the workers' answers in
  }

  try {
    for await (const piece of pieces) {
      if (!Array.isArray(piece)) {
        await inTurn(piece, (problem) => output.problem(problem));
        continue;
      }
      while (piece.length > 0) {
        const items = piece.splice(0, runner.jobSize);
        // Only the count is kept: items that outlive a collection make the young heap grow.
        const count = items.length;
        await inTurn(runner.run(items), async (result) => {
          if (!result.ok) raiseStatus(EXIT.notUnique);
          if (process.stdout.isTTY) progress.clear();
          await output.answers(result.output);
          progress.advance(count);
        });
      }
    }
    await steps.at(-1);
    output.end();
  } finally {
    progress.clear();
    await runner.close();
  }
}
