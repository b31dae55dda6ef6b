// Calls a worker's functions from the page.
import { type BirpcReturn, createBirpc } from "birpc";

/** In the worker: lets the page call these. */
export function offer(functions: object): void {
  createBirpc(functions, {
    post: (message) => postMessage(message),
    on: (listener) => addEventListener("message", ({ data }) => listener(data)),
  });
}

/** What the calls of a worker that did not load fail with. */
export class NotLoaded extends Error {}

/** What a call that was cancelled fails with. */
export class Cancelled extends Error {}

/** The worker starts at the first call, and again at the next after it has ended. Each reply waits for `prepare`. */
export function connect<Functions extends object>(
  start: () => Worker,
  prepare?: (reply: unknown) => Promise<void>,
) {
  let running: { worker: Worker; rpc: BirpcReturn<Functions> } | undefined;

  const failCalls = (reason: Error) =>
    running?.rpc.$rejectPendingCalls(({ reject }) => reject(reason)).length;

  function end(reason: Error = new Cancelled()): void {
    failCalls(reason);
    running?.worker.terminate();
    running = undefined;
  }

  function open() {
    const worker = start();
    worker.onerror = () => end(new NotLoaded("A part of the app did not load."));
    const rpc = createBirpc<Functions>(
      {},
      {
        post: (message) => worker.postMessage(message),
        on: (listener) => worker.addEventListener("message", ({ data }) => listener(data)),
        timeout: -1,
      },
    );
    return { worker, rpc };
  }

  const get =
    (_: object, name: string) =>
    async (...args: unknown[]) => {
      const own = (running ??= open());
      try {
        const call = Reflect.get(own.rpc, name) as (...args: unknown[]) => Promise<unknown>;
        const reply = await call(...args);
        await prepare?.(reply);
        return reply;
      } catch (error) {
        // An import that failed keeps failing in that worker, also once the server is back.
        if (error instanceof TypeError && running === own) end(error);
        throw error;
      }
    };
  const cancel = () => void (failCalls(new Cancelled()) && end());
  return { calls: new Proxy({}, { get }) as BirpcReturn<Functions>, cancel, end };
}
