import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import { SECOND } from "../calendar.ts";
import { ApiError } from "../errors.ts";
import type * as tasks from "./rules.worker.ts";

type Tasks = typeof tasks;

const MAX_WAITING = 1000;

/** Runs the games' rules on other threads, which start when needed and end when idle. */
export class Workers {
  readonly #pool = new Tinypool({
    filename: pathToFileURL(createRequire(import.meta.url).resolve("#dist/workers/rules.js")).href,
    minThreads: 0,
    // At least two, so that one slow puzzle does not hold up every replay.
    maxThreads: Math.min(4, Math.max(2, availableParallelism() - 1)),
    idleTimeout: 30 * SECOND,
    // A thread that waits on atomics cannot be ended when it is idle.
    useAtomics: false,
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  });

  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
  ): Promise<ReturnType<Tasks[Name]>> {
    if (this.#pool.queueSize >= MAX_WAITING) {
      throw new ApiError("rate-limited", "The server is busy checking games.", 5 * SECOND);
    }
    return this.#pool.run(input, { name });
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
