// The Sudoku library, in workers, so that the page never waits for it.
import { connect } from "../shell/workers.ts";
import type { Engine } from "./engine.worker.ts";

export { Cancelled } from "../shell/workers.ts";

const start = () => new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module" });

/** A worker remembers a script that did not load, so only a new one tries again. */
export const { calls: engine, end: restartEngine } = connect<Engine>(start);

/** A second worker, for long thinking. Cancelling ends it if it is at work, and holds up nothing else. */
export const { calls: teacher, cancel: stopThinking } = connect<Engine>(start);
