import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import BetterSqlite from "better-sqlite3";
import { spawnListener } from "../../src/server/testing/process.ts";

/** As `serve` does it, but a command takes a second to start and then runs cold. */
async function serveHere(settings) {
  const { hostGreeting, newHostLink, startTestServer } =
    await import("#dist/bench/arcade/arcade.js");
  const server = await startTestServer({ settings: { ...settings, timezone: undefined } });
  const link = await newHostLink(server.app.services);
  server.app.jobs.start();
  const stdout = link ? hostGreeting(server.app.services, link) : "";
  return { url: server.url, output: { stdout }, stop: server.close, clock: server.clock };
}

/** An arcade with an empty data folder. Given a command or an environment, it is a process of its own. */
export class Server {
  port = 0;
  env;
  /** For a server in the test's own process. */
  settings = {};
  private process;
  private running = false;
  private readonly data = mkdtempSync(join(tmpdir(), "ninedots-e2e-"));

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  get output() {
    return this.process.output;
  }

  /** Of a server in the test's own process. */
  get clock() {
    return this.process.clock;
  }

  async start(command?) {
    const { port, data, env } = this;
    const flags = ["--port", String(port), "--data", data];
    this.process = await (command || env
      ? spawnListener([command ?? "dist/cli.js", ...flags], { NINEDOTS_BACKUPS: "off", ...env })
      : serveHere({ ...this.settings, port, data }));
    this.running = true;
    this.port = Number(new URL(this.process.url).port);
  }

  /** Runs `backup` or `restore` on this server's data. */
  operate(command, ...flags) {
    const args = ["dist/cli.js", command, join(this.data, "backup"), "--data", this.data, ...flags];
    execFileSync(process.execPath, args, { env: { ...process.env, DATABASE_URL: "" } });
  }

  /** Runs a statement on this server's database, and returns its rows if it has any. */
  sql(text, ...values) {
    const db = new BetterSqlite(join(this.data, "ninedots.sqlite"));
    try {
      const statement = db.prepare(text);
      return statement.reader ? statement.all(...values) : statement.run(...values);
    } finally {
      db.close();
    }
  }

  async stop() {
    if (this.running) await this.process.stop();
    this.running = false;
  }

  async dispose() {
    await this.stop();
    rmSync(this.data, { recursive: true, force: true });
  }
}
