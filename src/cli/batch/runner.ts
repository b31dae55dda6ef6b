import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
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

/** Runs a task's jobs: here at first, and in threads once the work has proved to be long. */
export class Runner<Options extends BatchOptions> {
  readonly threads: number;
  /** How many items make a job of a good length, going by the last job. */
  jobSize = 1;
  private readonly task: Task<Options>;
  private readonly options: Options;
  private spent = 0;
  private pool: Promise<Tinypool> | undefined;

  constructor(task: Task<Options>, options: Options) {
    this.task = task;
    this.options = options;
    this.threads = options.threads ?? availableParallelism();
  }

  async run(items: string[]): Promise<Result> {
    const { task, options } = this;
    const here = this.threads === 1 || this.spent < MS_BEFORE_THREADS;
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
          minThreads: this.threads,
          maxThreads: this.threads,
          // A second job waits in each thread, so that none idles while this one is busy reading.
          concurrentTasksPerWorker: 2,
          resourceLimits: { maxYoungGenerationSizeMb: 8 },
        }),
    );
    return (await this.pool).run(job) as Promise<Result>;
  }
}
