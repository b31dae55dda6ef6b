import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import type { Tinypool } from "tinypool";
import { runTask, type BatchOptions, type Result, type Task } from "./task.ts";

/** What a worker thread is sent. One string crosses much faster than a list of them. */
export interface Job {
  name: string;
  lines: string;
  options: BatchOptions;
}

/** Work shorter than this ends before threads could have started. */
const MS_BEFORE_THREADS = 30;
const MS_PER_JOB = 15;
const MAX_JOB = 1000;
/** Enough that a worker does not run dry while this thread is busy with a job of its own. */
const JOBS_PER_WORKER = 4;

/**
 * Runs a task's jobs. Once the work has proved long, worker threads take them, and this thread
 * takes one whenever the workers have enough: it is one of the `threads`.
 */
export class Runner<Options extends BatchOptions> {
  readonly threads: number;
  /** How many items make a job of a good length, going by the last job. */
  jobSize = 1;
  private readonly task: Task<Options>;
  private readonly options: Options;
  private spent = 0;
  private sent = 0;
  private pool: Promise<Tinypool> | undefined;

  constructor(task: Task<Options>, options: Options) {
    this.task = task;
    this.options = options;
    // Left alone, V8 lets its heap grow all through a long file, though little of it is in use.
    setFlagsFromString("--optimize-for-size");
    this.threads = options.threads ?? availableParallelism();
  }

  async run(items: string[]): Promise<Result> {
    const { task, options } = this;
    const here =
      this.spent < MS_BEFORE_THREADS || this.sent >= JOBS_PER_WORKER * (this.threads - 1);
    const result = here
      ? runTask(task, items, options)
      : await this.send({ name: task.name, lines: items.join("\n"), options });
    this.spent += result.ms;
    const fitting = Math.ceil((items.length * MS_PER_JOB) / (result.ms + 0.01));
    this.jobSize = Math.min(fitting, this.jobSize * 4, MAX_JOB);
    return result;
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async send(job: Job): Promise<Result> {
    this.pool ??= import("tinypool").then(
      ({ Tinypool }) =>
        new Tinypool({
          filename: createRequire(import.meta.url).resolve("#dist/workers/batch.js"),
          minThreads: this.threads - 1,
          maxThreads: this.threads - 1,
          concurrentTasksPerWorker: JOBS_PER_WORKER,
          resourceLimits: { maxYoungGenerationSizeMb: 4 },
        }),
    );
    this.sent++;
    const result = (await (await this.pool).run(job)) as Result;
    this.sent--;
    return result;
  }
}
