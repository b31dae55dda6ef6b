// Installs the project as its users do, outside the checkout, and checks that it works there.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { root } from "./lib/run.js";

const PUZZLE = "85...24..72......9..4.........1.7..23.5...9...4...........8..7..17..........36.4.";
const SOLUTION =
  "859612437723854169164379528986147352375268914241593786432981675617425893598736241";

const scratch = mkdtempSync(join(tmpdir(), "ninedots-package-"));
// npm's own variables would point the nested runs back at the checkout.
const env = Object.fromEntries(
  Object.entries({ ...process.env, JOBS: "max" }).filter(
    ([name]) => !/^npm_(package_|lifecycle_|config_(local_)?prefix)/.test(name),
  ),
);

/**
 * @param {string} cwd
 * @param {string} command
 * @param {string[]} args
 */
const outputOf = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8" }).trim();

/** @param {string} folder */
function pack(folder) {
  const output = outputOf(folder, "npm", "pack", "--silent", "--pack-destination", scratch);
  return join(scratch, output.split("\n").at(-1) ?? "");
}

/** @param {string} source */
function install(source) {
  const project = mkdtempSync(join(scratch, "project-"));
  const allowScripts = { "better-sqlite3": true, [source]: true };
  writeFileSync(join(project, "package.json"), JSON.stringify({ type: "module", allowScripts }));
  outputOf(project, "npm", "install", "--loglevel=error", source);
  return project;
}

/**
 * Compiles a strict TypeScript program against the installed types, and gives what it prints.
 * @param {string} project
 * @param {string} program
 */
function compileAndRun(project, program) {
  writeFileSync(join(project, "main.ts"), program);
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  outputOf(project, process.execPath, tsc, "--strict", "--module", "nodenext", "main.ts");
  return outputOf(project, process.execPath, "main.js");
}

/**
 * @param {string} project
 * @param {string} name
 */
function checkSudoku(project, name) {
  const program = `
    import { solve } from "${name}";
    import { countSolutions, generate } from "${name}/variants";
    const count: number = countSolutions(generate({ kind: "killer", level: "easy", seed: 1 }).puzzle);
    if (count !== 1) throw new Error("A generated killer has " + count + " solutions");
    const solution: string | null = solve("${PUZZLE}");
    // @ts-expect-error A number is no puzzle, which proves that the types are not "any".
    const misuse = () => solve(9);
    console.log(solution);`;
  assert.equal(compileAndRun(project, program), SOLUTION);
}

/** @param {string} project */
async function checkArcade(project) {
  checkSudoku(project, "ninedots/sudoku");
  const pacman = `import { ghostCount } from "ninedots/pacman"; console.log(ghostCount(30));`;
  assert.equal(compileAndRun(project, pacman), "6");
  const command = join(project, "node_modules/.bin/ninedots");
  assert.equal(outputOf(project, command, "solve", PUZZLE), SOLUTION);
  const scan = `import { readGrid } from "ninedots/scan"; console.log(typeof readGrid);`;
  assert.equal(compileAndRun(project, scan), "function");
  const picture = join(root, "packages/sudoku/src/scan/fixtures/plain.png");
  assert.equal(outputOf(project, command, "scan", picture), PUZZLE);

  mkdirSync(join(project, "data"));
  const server = spawn(command, ["--port", "0", "--data", "data"], {
    cwd: project,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 60_000,
  });
  try {
    let address;
    for await (const line of createInterface(server.stdout)) {
      address = /http:\/\/[\w.]+:\d+/.exec(line)?.[0];
      if (address) break;
    }
    assert.ok(address, "The server printed no address.");
    const page = await (await fetch(address)).text();
    const script = /src="(\/assets\/[^"]+\.js)"/.exec(page)?.[1];
    assert.ok(script, "The home page loads no script.");
    assert.equal((await fetch(address + script)).status, 200);
    assert.equal((await fetch(`${address}/healthz`)).status, 200);
    // Generating happens in a worker thread, so this finds a worker left out of the package.
    const question = await fetch(`${address}/menu/question`, {
      method: "POST",
      body: new URLSearchParams({ cell_count: "33" }),
    });
    assert.equal(question.status, 200);
  } finally {
    if (server.kill()) await once(server, "exit");
  }
}

try {
  const library = install(pack(join(root, "packages/sudoku")));
  const packages = readdirSync(join(library, "node_modules")).filter((name) => name[0] !== ".");
  assert.deepEqual(packages, ["ninedots-sudoku"]);
  checkSudoku(library, "ninedots-sudoku");
  console.log("ok: ninedots-sudoku, alone");

  await checkArcade(install(pack(root)));
  console.log("ok: ninedots, from a tarball");

  await checkArcade(install(`git+${pathToFileURL(root).href.replace(/\/$/, "")}`));
  console.log("ok: ninedots, from a git URL");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
