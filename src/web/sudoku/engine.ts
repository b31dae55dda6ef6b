import type { Engine } from "./engine.worker.ts";

export interface Call {
  id: number;
  name: keyof Engine;
  args: unknown[];
}
export type Answer = { id: number; value: unknown } | { id: number; error: unknown };

type Remote = {
  [Name in keyof Engine]: (
    ...args: Parameters<Engine[Name]>
  ) => Promise<Awaited<ReturnType<Engine[Name]>>>;
};

/** What a call that was cancelled fails with. */
export class Cancelled extends Error {}

function connect() {
  const waiting = new Map<
    number,
    { resolve(value: unknown): void; reject(error: unknown): void }
  >();
  let worker: Worker | undefined;
  let lastId = 0;

  function end(reason: Error): void {
    worker?.terminate();
    worker = undefined;
    for (const { reject } of waiting.values()) reject(reason);
    waiting.clear();
  }

  function start(): Worker {
    const started = new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module" });
    started.onmessage = ({ data }: MessageEvent<Answer>) => {
      if ("error" in data) waiting.get(data.id)?.reject(data.error);
      else waiting.get(data.id)?.resolve(data.value);
      waiting.delete(data.id);
    };
    started.onerror = () => end(new Error("The Sudoku engine did not load."));
    return started;
  }

  const calls = new Proxy({} as Remote, {
    get:
      (_, name: keyof Engine) =>
      (...args: unknown[]) =>
        new Promise((resolve, reject) => {
          waiting.set(++lastId, { resolve, reject });
          (worker ??= start()).postMessage({ id: lastId, name, args } satisfies Call);
        }),
  });
  return { calls, cancel: () => void (waiting.size > 0 && end(new Cancelled())) };
}

/** The Sudoku library, in a worker so that the page never waits for it. */
export const engine = connect().calls;

/** The same in a second worker, for long thinking. Cancelling ends that worker, and holds up nothing else. */
export const { calls: teacher, cancel: stopThinking } = connect();
