import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** The built command, serving from an empty data folder. */
export class Server {
  port = 0;
  private process;
  private readonly data = mkdtempSync(join(tmpdir(), "ninedots-e2e-"));

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  async start(command = "dist/cli.js") {
    const args = [command, "--port", String(this.port), "--data", this.data];
    const env = { ...process.env, DATABASE_URL: "", HOST: "127.0.0.1" };
    this.process = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
    for await (const line of createInterface(this.process.stdout)) {
      const port = /http:\/\/[\w.]+:(\d+)/.exec(line)?.[1];
      if (!port) continue;
      this.port = Number(port);
      setImmediate(() => this.process.stdout.resume());
      return;
    }
    throw new Error("The server ended without printing its address.");
  }

  /** Runs `backup` or `restore` on this server's data. */
  operate(command, ...flags) {
    const args = ["dist/cli.js", command, join(this.data, "backup"), "--data", this.data, ...flags];
    execFileSync(process.execPath, args, { env: { ...process.env, DATABASE_URL: "" } });
  }

  async stop() {
    if (this.process.kill()) await once(this.process, "exit");
  }

  async dispose() {
    await this.stop();
    rmSync(this.data, { recursive: true, force: true });
  }
}
