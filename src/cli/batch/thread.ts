import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type { BatchOptions, Result } from "./task.ts";

/** What a worker thread is sent. One string crosses much faster than a list of them. */
export interface Job {
  name: string;
  lines: string;
  options: BatchOptions;
}

/**
 * A worker thread, which answers its jobs in the order that they were sent. A pool library would
 * have to be loaded first, and loading waits its turn behind the main thread's own jobs.
 */
export class Thread {
  private readonly waiting: { resolve(result: Result): void; reject(error: Error): void }[] = [];
  private failure: Error | undefined;
  private readonly worker = new Worker(
    createRequire(import.meta.url).resolve("#dist/workers/batch.js"),
    { resourceLimits: { maxYoungGenerationSizeMb: 4 } },
  );

  constructor() {
    this.worker.on("message", (result: Result) => this.waiting.shift()?.resolve(result));
    this.worker.on("error", (error) => {
      this.failure = error;
      for (const job of this.waiting.splice(0)) job.reject(error);
    });
  }

  /** How many jobs it has not answered yet. */
  get load(): number {
    return this.waiting.length;
  }

  run(job: Job): Promise<Result> {
    if (this.failure) return Promise.reject(this.failure);
    this.worker.postMessage(job);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }
}
