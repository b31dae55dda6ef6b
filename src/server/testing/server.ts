// Starts the real server in this process. It needs no test runner, so browser tests use it too.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createApp, type Surroundings } from "../app.ts";
import { listen } from "../listen.ts";
import { readSettings, type Settings } from "../settings.ts";
import { Workers } from "../workers/pool.ts";

export interface Clock {
  now(): number;
  /** Jumps to an instant, given as milliseconds or as an ISO date and time. */
  set(at: number | string): void;
  advance(ms: number): void;
  /** The machine's clock is this far out from now on, though no time has passed. */
  setWrongBy(ms: number): void;
  uptime(): number;
}

/** A clock that stands still at `start`. Without one it runs with the real clock, and can jump. */
export function createClock(start?: number | string): Clock {
  const base = start === undefined ? Date.now : () => 0;
  let offset = start === undefined ? 0 : new Date(start).getTime();
  let error = 0;
  return {
    now: () => base() + offset + error,
    uptime: () => base() + offset,
    setWrongBy: (ms) => void (error = ms),
    set: (at) => void (offset = new Date(at).getTime() - base()),
    advance: (ms) => void (offset += ms),
  };
}

export interface TestServerOptions extends Omit<Surroundings, "now" | "uptime"> {
  clock?: Clock;
  /** Over the defaults: a free port, a temporary data folder, UTC, no backups, and errors only in the log. */
  settings?: Partial<Settings>;
}

/** New threads would compile the rules anew for each test, so all of a process's servers share these. */
const workers = Object.assign(new Workers(console), { close: async () => {} });

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/** Background jobs run only when `runJobs` is called. */
export async function startTestServer(options: TestServerOptions = {}) {
  const { clock = createClock(), settings: changes, ...around } = options;
  const folder = mkdtempSync(join(tmpdir(), "ninedots-"));
  const defaults = readSettings(
    { port: "0", data: folder, timezone: "UTC", logLevel: "error", name: "off" },
    {},
  );
  const settings: Settings = { ...defaults, backups: false, ...changes };

  let restarted: Promise<void> | undefined;
  async function start() {
    const app = await createApp(
      { ...settings },
      { workers, ...around, now: clock.now, uptime: clock.uptime },
    );
    settings.port = await listen(app);
    void app.paused.then((work) => (restarted = server.restart(work)));
    return app;
  }

  const app = await start();
  const server = {
    app,
    clock,
    settings,
    port: settings.port,
    url: `http://127.0.0.1:${settings.port}`,
    /** Runs the background jobs once, and waits until the push messages that are due are sent. */
    async runJobs() {
      await server.app.jobs.runOnce();
      await server.app.reviews.catchUp();
      await server.app.courier.idle();
      await server.app.backups.daily.idle();
    },
    /** Stops, does `whileDown`, and starts again on the same port and data. */
    async restart(whileDown?: () => unknown) {
      await server.app.close();
      // A client in this process must see its connection close, or it would try to use it again.
      await sleep(20);
      await whileDown?.();
      server.app = await start();
    },
    /** Also removes the temporary data folder. */
    async close() {
      await restarted;
      await server.app.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return server;
}
