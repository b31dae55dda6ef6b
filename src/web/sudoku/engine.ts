// The Sudoku library, in workers, so that the page never waits for it.
import { connect } from "../shell/workers.ts";
import type { Engine } from "./engine.worker.ts";

export { Cancelled } from "../shell/workers.ts";

const start = () => new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module" });

export const { calls: engine } = connect<Engine>(start);

/** A second worker, for long thinking. Cancelling ends it if it is at work, and holds up nothing else. */
export const { calls: teacher, cancel: stopThinking } = connect<Engine>(start);
