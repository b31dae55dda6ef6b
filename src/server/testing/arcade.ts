import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, onTestFinished } from "vitest";
import type { Engine } from "../db/database.ts";
import type { Storage } from "../settings.ts";
import { Client } from "./client.ts";
import { type Postgres, startPostgres } from "./postgres.ts";
import { createClock, startTestServer, type TestServerOptions } from "./server.ts";

/** A Wednesday. */
export const START = "2027-03-10T10:00:00Z";

let postgres: Promise<Postgres> | undefined;
afterAll(async () => (await postgres)?.close());

/** The test file's own cluster, started when it is first needed. */
export const sharedPostgres = () => (postgres ??= startPostgres());

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "ninedots-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function newStorage(engine: Engine): Promise<Storage> {
  const data = temporaryFolder();
  if (engine === "sqlite") return { data };
  return { data, databaseUrl: await (await sharedPostgres()).createDatabase() };
}

export type Arcade = Awaited<ReturnType<typeof openArcade>>;

/** A server for one test, with a clock that stands still and ways to make players. */
export async function openArcade(storage: Storage, options: TestServerOptions = {}) {
  const server = await startTestServer({
    clock: createClock(START),
    webFolder: fileURLToPath(new URL("web", import.meta.url)),
    ...options,
    settings: { ...storage, ...options.settings },
  });
  onTestFinished(() => server.close());
  const visitor = () => new Client(server.url);
  return Object.assign(server, {
    storage,
    visitor,
    guest: () => visitor().asGuest(),
    account: (name: string) => visitor().signUp(name),
    accounts: async (...names: string[]) => {
      const clients = [];
      for (const name of names) clients.push(await visitor().signUp(name));
      return clients;
    },
    /** Another instance on the same database and clock. */
    twin: () => openArcade(storage, { ...options, clock: server.clock }),
  });
}

type Open = (options?: TestServerOptions) => Promise<Arcade>;

export function onBothDatabases(title: string, tests: (open: Open, engine: Engine) => void): void {
  describe.each(["sqlite", "postgres"] as const)(`${title} on %s`, (engine) =>
    tests(async (options) => openArcade(await newStorage(engine), options), engine),
  );
}
