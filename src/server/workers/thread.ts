import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { MINUTE } from "../calendar.ts";

export interface Question {
  name: string;
  input: unknown;
}

/** What the task returned, or what it threw. */
export type Answer = { value: unknown } | { error: unknown };

/** Far longer than any task takes, so only a thread that is stuck meets it. */
const PATIENCE = 2 * MINUTE;

/** One worker thread, which answers one question at a time. */
export class Thread {
  readonly #worker: Worker;
  #asking: { resolve(answer: Answer): void; reject(cause: unknown): void } | undefined;
  #lost = false;

  /** `onLost` is called once if the thread ends without having been told to. */
  constructor(onLost: (cause: unknown) => void) {
    const file = createRequire(import.meta.url).resolve("#dist/workers/rules.js");
    this.#worker = new Worker(file, { resourceLimits: { maxYoungGenerationSizeMb: 8 } });
    const lose = (cause: unknown) => {
      if (this.#lost) return;
      this.#lost = true;
      onLost(cause);
      this.#asking?.reject(cause);
    };
    this.#worker.on("message", (answer: Answer) => this.#asking?.resolve(answer));
    this.#worker.on("error", lose);
    this.#worker.on("exit", (status) => lose(new Error(`It exited with status ${status}.`)));
  }

  /** Rejects only if the thread is lost. */
  ask(question: Question): Promise<Answer> {
    const watchdog = setTimeout(() => void this.#worker.terminate(), PATIENCE);
    return new Promise<Answer>((resolve, reject) => {
      this.#asking = { resolve, reject };
      this.#worker.postMessage(question);
    }).finally(() => {
      clearTimeout(watchdog);
      this.#asking = undefined;
    });
  }

  async stop(): Promise<void> {
    this.#lost = true;
    this.#asking?.reject(new Error("The server is stopping."));
    await this.#worker.terminate();
  }
}
