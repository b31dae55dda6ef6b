// Real reverse proxies on loopback, set up with the examples in docs/hosting.md.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { delimiter, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { temporaryFolder } from "./arcade.ts";
import { freePort } from "./postgres.ts";

const DOCS = readFileSync(new URL("../../../docs/hosting.md", import.meta.url), "utf8");
const example = (language: string) => new RegExp(`\`\`\`${language}\n([^\`]+)`).exec(DOCS)[1];

/** Each wraps its example in what a test needs, and returns the arguments to run it with. */
const SETUPS = {
  nginx(example: string, port: number, folder: string) {
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path ${join(folder, kind)};`,
    );
    const config = `daemon off; pid ${folder}/pid; events {}
      http { access_log off; ${paths.join(" ")} server { listen 127.0.0.1:${port}; ${example} } }`;
    writeFileSync(join(folder, "config"), config);
    return ["-e", "stderr", "-p", folder, "-c", join(folder, "config")];
  },
  caddy(example: string, port: number, folder: string) {
    const site = example.replace("arcade.example.org {", `http://:${port} {\nbind 127.0.0.1`);
    writeFileSync(join(folder, "config"), `{\nadmin off\nauto_https off\n}\n${site}`);
    return ["run", "--adapter", "caddyfile", "--config", join(folder, "config")];
  },
};

const accepts = (port: number) => {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect").then(
    () => Boolean(socket.destroy()),
    () => false,
  );
};

/** Returns the proxy's URL. `config` replaces the documented example. */
export async function startProxy(
  program: "nginx" | "caddy",
  upstream: number,
  config = example(program),
) {
  const [folder, port] = [temporaryFolder(), await freePort()];
  chmodSync(folder, 0o755); // started by root, nginx works as another user
  const args = SETUPS[program](
    config.replace("127.0.0.1:3000", `127.0.0.1:${upstream}`),
    port,
    folder,
  );
  const env = { HOME: folder, PATH: `${process.env.PATH}${delimiter}/usr/sbin` };
  const child = spawn(program, args, { env, stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  const exited = once(child, "close");
  onTestFinished(async () => void (child.kill(), await exited));
  await Promise.race([
    vi.waitUntil(() => accepts(port), 30_000),
    exited.then(() => Promise.reject(new Error(`${program} ended: ${log}`))),
  ]);
  return `http://127.0.0.1:${port}`;
}
