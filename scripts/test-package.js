// Usage: node scripts/test-package.js [CHECK...]. Installs the project as its users do, outside the
// checkout, and checks that it works there.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { addressIn, checkPages, checkPlay, PICTURE, PUZZLE, SOLUTION } from "./checks/arcade.js";
import { checkElement } from "./checks/element.js";
import { findLts } from "./checks/lts.js";
import { fail, root, run } from "./lib/run.js";

const scratch = mkdtempSync(join(tmpdir(), "ninedots-package-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));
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
  outputOf(project, "node", tsc, "--strict", "--module", "nodenext", "main.ts");
  return outputOf(project, "node", "main.js");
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
  const words = `
    import { explain } from "ninedots/sudoku";
    import { describe } from "ninedots/sudoku/words";
    // @ts-expect-error A text is no step.
    const misuse = () => describe("step");
    console.log(describe(explain("${PUZZLE}")[0], { language: "en" }));`;
  assert.match(compileAndRun(project, words), /So r\dc\d is \d\.$/);
  assert.match(outputOf(project, command, "site", "site"), /^Wrote \d+ files/);
  const picture = join(root, PICTURE);
  assert.equal(outputOf(project, command, "scan", picture), PUZZLE);

  mkdirSync(join(project, "data"));
  const server = spawn(command, ["--port", "0", "--data", "data"], {
    cwd: project,
    env,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 60_000,
  });
  try {
    const address = await addressIn(server.stdout);
    await checkPages(address);
    await checkPlay(address);
  } finally {
    if (server.kill()) await once(server, "exit");
  }
}

/**
 * Runs the tests that lean on the drivers, in a copy of the checkout that has the project's SQLite.
 * @param {string} project
 */
function testDrivers(project) {
  const copy = join(scratch, "checkout");
  const filter = (/** @type {string} */ path) => !/(node_modules|\.git|test-results)$/.test(path);
  cpSync(root, copy, { recursive: true, filter });
  mkdirSync(join(copy, "node_modules"));
  for (const name of readdirSync(join(root, "node_modules")).filter((one) => one[0] !== ".")) {
    const from = name === "better-sqlite3" ? project : root;
    symlinkSync(join(from, "node_modules", name), join(copy, "node_modules", name));
  }
  const vitest = ["node_modules/vitest/vitest.mjs", "run", "--tagsFilter=!slow"];
  const tests = ["src/server/db/", "src/server/workers/", "src/cli/serve", "src/cli/systems"];
  run("node", [...vitest, ...tests], { cwd: copy, env });
}

/** @type {Record<string, () => Promise<void>>} */
const checks = {
  async library() {
    const library = install(pack(join(root, "packages/sudoku")));
    const packages = readdirSync(join(library, "node_modules")).filter((name) => name[0] !== ".");
    assert.deepEqual(packages, ["ninedots-sudoku"]);
    checkSudoku(library, "ninedots-sudoku");
    console.log("ok: ninedots-sudoku, alone");
  },
  async tarball() {
    const project = install(pack(root));
    await checkArcade(project);
    await checkElement(project);
    console.log("ok: ninedots, from a tarball");
  },
  async git() {
    await checkArcade(install(`git+${pathToFileURL(root).href.replace(/\/$/, "")}`));
    console.log("ok: ninedots, from a git URL");
  },
  // There a tarball gets a newer better-sqlite3 than the lockfile's, which must also fit Node 20.
  async lts() {
    const programs = findLts(scratch);
    if (!programs) return console.log("not run: the LTS needs micromamba, or its node in LTS_NODE");
    const tarball = pack(root);
    env.PATH = programs + delimiter + process.env.PATH;
    const project = install(tarball);
    await checkArcade(project);
    testDrivers(project);
    const versions = `process.version + ", better-sqlite3 " + require("better-sqlite3/package.json").version`;
    console.log(`ok: ninedots, on Node ${outputOf(project, "node", "-p", versions)}`);
    env.PATH = process.env.PATH ?? "";
  },
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(checks)) {
  await (checks[name] ?? fail(`Choose from: ${Object.keys(checks).join(", ")}.`))();
}
