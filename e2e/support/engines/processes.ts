import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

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
