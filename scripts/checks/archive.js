// Unpacks the archive into a folder with an awkward name, and uses its launcher and every command.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TAR } from "../download/folder.js";
import { root } from "../lib/run.js";
import { addressIn, checkPages, checkPlay, PICTURE, PUZZLE, SOLUTION } from "./arcade.js";
import { BARE_ENV, waitFor } from "./systems.js";

const FOLDER = "Mes jeux & spēles (été)";
const MOST_CPU_SECONDS = 2;
const onWindows = process.platform === "win32";
const COMMAND = onWindows ? "ninedots.cmd" : "./ninedots";

/** @typedef {ReturnType<typeof unpack>} Download */

/**
 * @param {import("./systems.js").System} system
 * @param {string} archive
 */
function unpack(system, archive) {
  mkdirSync(join(system.top, FOLDER));
  execFileSync(TAR, ["-xf", archive], { cwd: join(system.top, FOLDER) });
  const folder = join(FOLDER, ...readdirSync(join(system.top, FOLDER)));
  const env = { ...BARE_ENV, NINEDOTS_DATA: "données", PORT: "0" };
  return {
    pathOf: (/** @type {string} */ name) => join(system.top, folder, name),
    /** @param {string[]} command */
    finish(command, more = {}) {
      const [program, args, options] = system.at(folder, command);
      return spawnSync(program, args, { ...options, env: { ...env, ...more }, encoding: "utf8" });
    },
    /** @param {string[]} command */
    start(command, more = {}) {
      const [program, args, options] = system.at(folder, command);
      const child = spawn(program, args, {
        ...options,
        env: { ...env, ...more },
        stdio: ["ignore", "pipe", "inherit"],
        detached: !onWindows,
      });
      const ended = once(child, "close");
      /** As when its window is closed. Gives its status. */
      async function close() {
        if (onWindows) execFileSync("taskkill", ["/f", "/t", "/pid", String(child.pid)]);
        else if (child.exitCode === null) process.kill(-Number(child.pid), "SIGHUP");
        return (await ended)[0];
      }
      return { pid: child.pid, output: child.stdout, close };
    },
  };
}

/** @param {number | undefined} pid */
function checkCpuTime(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
  const seconds = (Number(user) + Number(system)) / 100;
  console.log(`It served its first page after ${seconds} s of CPU time.`);
  assert.ok(seconds > 0 && seconds < MOST_CPU_SECONDS);
}

/** @param {Download} download */
async function checkServing({ start }) {
  const server = start([COMMAND]);
  try {
    const address = await addressIn(server.output);
    await checkPages(address);
    if (process.platform === "linux") checkCpuTime(server.pid);
    await checkPlay(address);
  } finally {
    await server.close();
  }
}

/** @param {Download} download */
function checkCommands({ finish, pathOf }) {
  cpSync(join(root, PICTURE), pathOf("bilde ā.png"));
  /** @type {[string[], RegExp | string][]} */
  const uses = [
    [["solve", PUZZLE], SOLUTION],
    [["check", PUZZLE], /unique/],
    [["rate", PUZZLE], /\d\.\d/],
    [["explain", PUZZLE], /single/i],
    [["generate", "--level", "easy", "--count", "300"], /^([\d.]{81}\n){300}$/],
    [["scan", "bilde ā.png"], PUZZLE],
    [["convert", PUZZLE, "--to", "png", "-o", "régua.png"], ""],
    [["print", PUZZLE, "-o", "cahier é.pdf"], ""],
    [["site", "pages é"], /^Wrote \d+ files/],
    [["results", "list", "ann"], ""],
    [["backup", "copie ē.backup"], /^Saved/],
    [["restore", "copie ē.backup", "--data", "ailleurs"], /^Restored/],
    [["users", "list", "--data", "ailleurs"], "ann@example.org"],
  ];
  for (const [args, expected] of uses) {
    const { status, stdout, stderr } = finish([COMMAND, ...args]);
    assert.equal(status, 0, `${args[0]}: ${stderr}`);
    const fits = typeof expected === "string" ? stdout.includes(expected) : expected.test(stdout);
    assert.ok(fits, `${args[0]} printed ${stdout}`);
  }
  assert.match(readFileSync(pathOf("régua.png"), "latin1"), /^.PNG/);
  assert.match(readFileSync(pathOf("cahier é.pdf"), "latin1"), /^%PDF.*%%EOF\n$/s);

  const listed = finish([COMMAND, "--help"])
    .stdout.split("Commands:")[1]
    ?.match(/^ {2}\w+/gm);
  const used = ["serve", "help", ...uses.map(([[name]]) => name)];
  const untried = listed?.map((name) => name.trim()).filter((name) => !used.includes(name));
  assert.deepEqual(untried, [], "Each command needs a use in this check.");
}

/** @param {Download} download */
async function checkLauncher({ start, finish, pathOf }) {
  const launcher = `./${readdirSync(pathOf(".")).find((name) => name.startsWith("Start Ninedots."))}`;
  // In place of the desktop, this notes what it is asked to open: a file's text, or an address.
  const opener = '#!/bin/sh\n{ cat "$1" 2>/dev/null || echo "$1"; } >opened\n';
  mkdirSync(pathOf("desktop"));
  for (const name of ["xdg-open", "open"]) {
    writeFileSync(pathOf(`desktop/${name}`), opener, { mode: 0o755 });
  }
  const desktop = {
    PATH: onWindows ? BARE_ENV.PATH : `./desktop:${BARE_ENV.PATH}`,
    BROWSER: "./desktop/xdg-open",
  };
  const opened = () => waitFor("the desktop", () => readFileSync(pathOf("opened"), "utf8"));

  const failed = finish([launcher], { ...desktop, PORT: "none", TEMP: "." });
  assert.equal(failed.status, 2);
  assert.match(failed.stdout + failed.stderr, /could not start[^]*--port \(PORT\)/);
  if (onWindows) return;
  assert.match(await opened(), /could not start[^]*--port \(PORT\)/);
  rmSync(pathOf("opened"));

  const server = start([launcher], { ...desktop, NINEDOTS_DATA: "première fois" });
  try {
    const { port } = new URL(await addressIn(server.output));
    assert.match(await opened(), RegExp(`:${port}/\\S*#invite=\\w+`));
  } finally {
    assert.equal(await server.close(), 0);
  }
}

/**
 * @param {import("./systems.js").System} system
 * @param {string} archive
 */
export async function checkArchive(system, archive) {
  const download = unpack(system, archive);
  assert.match(readFileSync(download.pathOf("app/licences.txt"), "utf8"), /Node\.js[^]*^fastify /m);
  await checkServing(download);
  checkCommands(download);
  await checkLauncher(download);
}
