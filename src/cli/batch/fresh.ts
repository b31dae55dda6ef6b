// Keeping the equivalents of earlier puzzles out of a run of `generate`.
import { variantOf } from "ninedots-sudoku/game";
import { canonical, type Variant } from "ninedots-sudoku/variants";
import { Failure } from "../failure.ts";
import { readInputs } from "./inputs.ts";
import { Progress, showStatus } from "./progress.ts";
import { Runner } from "./runner.ts";
import type { BatchOptions, Result, Task } from "./task.ts";

/** After so many repeats in a row, beyond those that the earlier volume's own seed would give, none are left. */
const PATIENCE = 2000;
const JOBS_AHEAD_PER_THREAD = 4;

const keyOf = (puzzle: string | Variant) =>
  canonical(typeof puzzle === "string" ? variantOf(puzzle) : puzzle);

/** A bad entry ends the run, since the puzzle that it stands for could come again. */
export async function readExcluded(files: string[]): Promise<Set<string>> {
  const keys = new Set<string>();
  const progress = new Progress();
  for await (const piece of readInputs(files)) {
    if (!Array.isArray(piece)) {
      if (piece.code === "empty") continue;
      throw new Failure(`${piece.file}: ${piece.error}`);
    }
    for (const puzzle of piece) keys.add(keyOf(puzzle));
    progress.advance(piece.length);
  }
  progress.clear();
  return keys;
}

/** The task's answers to 1, 2, 3 and so on, as JSON, without those in `seen`. It stops early if they run out. */
export async function* freshAnswers<Options extends BatchOptions>(
  task: Task<Options>,
  options: Options,
  seen: Set<string>,
  count: number,
): AsyncGenerator<string> {
  const runner = new Runner(task, { ...options, json: true });
  const jobs: Promise<Result>[] = [];
  const patience = seen.size + PATIENCE;
  let [asked, wanted, repeats] = [0, count, 0];
  try {
    while (wanted > 0 && repeats < patience) {
      // After a repeat more will follow, so the threads may as well run ahead.
      const ahead = Math.min(runner.threads * JOBS_AHEAD_PER_THREAD, wanted + repeats);
      while (jobs.length < ahead) {
        jobs.push(runner.run(Array.from({ length: runner.jobSize }, () => String(++asked))));
        jobs.at(-1)!.catch(() => {}); // it is thrown where the job is awaited
      }
      for (const line of (await jobs.shift()!).output.trimEnd().split("\n")) {
        const key = keyOf((JSON.parse(line) as { puzzle: string | Variant }).puzzle);
        if (seen.has(key)) {
          showStatus(`passing over repeats: ${++repeats}`);
          if (repeats === patience) return;
          continue;
        }
        seen.add(key);
        repeats = 0;
        yield line;
        if (--wanted === 0) return;
      }
    }
  } finally {
    await runner.close();
  }
}
