// The Sudoku library, in workers, so that the page never waits for it.
import { rulesFor } from "ninedots-sudoku/game";
import { connect } from "../shell/workers.ts";
import type { Engine } from "./engine.worker.ts";

export { Cancelled } from "../shell/workers.ts";

const start = () => new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module" });
const withRules = (reply: unknown) => rulesFor(JSON.stringify([reply]));

export const { calls: engine } = connect<Engine>(start, withRules);

/** A second worker, for long thinking. Cancelling ends it if it is at work, and holds up nothing else. */
export const { calls: teacher, cancel: stopThinking } = connect<Engine>(start, withRules);
