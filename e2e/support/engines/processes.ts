import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Listens on a free port and hangs up on everyone. As a browser's proxy, it keeps that off other hosts. */
export async function deadEnd() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: server.address().port, close: () => once(server.close(), "close") };
}

/** Starts a program in a process group of its own, which `cleanUps` will end whole. */
export function launch(cleanUps, program, args, env, stdout = "ignore") {
  const child = spawn(program, args, {
    env: { PATH: process.env.PATH, LANG: "C.UTF-8", ...env },
    stdio: ["ignore", stdout, "ignore"],
    detached: true,
  });
  cleanUps.push(async () => {
    if (!child.pid || child.exitCode !== null || child.signalCode) return;
    const ended = once(child, "exit");
    process.kill(-child.pid);
    await ended;
  });
  return child;
}

/** Lends `use` a fresh home folder, and a list of what is to be ended after it. */
export async function withHome(use) {
  const home = mkdtempSync(join(tmpdir(), "ninedots-browser-"));
  const cleanUps = [() => rmSync(home, { recursive: true, maxRetries: 10 })];
  try {
    await use({ home, cleanUps });
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
