import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { freePort, unprivilegedUser } from "./postgres.ts";

/** PgBouncer in transaction mode, on loopback, with only two connections to the database. */
export async function startPgBouncer(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const folder = mkdtempSync(join(tmpdir(), "ninedots-pgbouncer-"));
  chmodSync(folder, 0o755);
  const port = await freePort();
  const settings = [
    "[databases]",
    `* = host=${url.hostname} port=${url.port} user=${url.username}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    "pool_mode = transaction",
    "default_pool_size = 2",
    "server_round_robin = 1",
  ];
  writeFileSync(join(folder, "pgbouncer.ini"), `${settings.join("\n")}\n`);

  const env = { PATH: [process.env.PATH, "/usr/sbin"].join(delimiter) };
  const child = spawn("pgbouncer", ["pgbouncer.ini"], { cwd: folder, env, ...unprivilegedUser() });
  const exited = once(child, "close");
  await new Promise((resolve, reject) => {
    let log = "";
    child.stderr.on("data", (chunk) => (log += chunk).includes("process up") && resolve(log));
    exited.then(() => reject(new Error(`PgBouncer ended: ${log}`)), reject);
  });

  url.port = String(port);
  return {
    url: url.href,
    async close() {
      child.kill("SIGKILL");
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
