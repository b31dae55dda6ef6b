import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import BetterSqlite from "better-sqlite3";
import { spawnListener } from "../../src/server/testing/process.ts";

/** The built command, serving from an empty data folder. */
export class Server {
  port = 0;
  env = {};
  private process;
  private readonly data = mkdtempSync(join(tmpdir(), "ninedots-e2e-"));

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  get output() {
    return this.process.output;
  }

  async start(command = "dist/cli.js") {
    this.process = await spawnListener(
      [command, "--port", String(this.port), "--data", this.data],
      this.env,
    );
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
    await this.process.stop();
  }

  async dispose() {
    await this.stop();
    rmSync(this.data, { recursive: true, force: true });
  }
}
