// The command, from its start to its exit, beside the library's time for the same job.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Client } from "../../src/server/testing/client.ts";
import { spawnServer } from "../../src/server/testing/process.ts";
import type { Lab } from "../server/machine.ts";
import { median } from "../solver/median.ts";
import { givensOf } from "./inputs.ts";
import { JOBS } from "./jobs.ts";
import type { Order } from "./library.worker.ts";
import { ROUNDS, throughLibrary } from "./library.ts";
import { AIMS, lazy, type Waits } from "./table.ts";

const CLI = createRequire(import.meta.url).resolve("#dist/cli.js");

/** The median time of Node with these arguments, and what it printed. A status other than 0 throws. */
function timeNode(argsFor: (round: number) => string[]) {
  let printed = "";
  const times = Array.from({ length: ROUNDS }, (_, round) => {
    const start = performance.now();
    printed = execFileSync(process.execPath, argsFor(round), {
      env: { PATH: process.env.PATH },
      stdio: ["ignore", "pipe", "pipe"],
      maxBuffer: 2 ** 28,
      encoding: "utf8",
    });
    return performance.now() - start;
  });
  return { ms: median(times), printed };
}

const bareNode = lazy(() => timeNode(() => ["-e", "0"]).ms);
const overNode = (ms: number) => `${(ms - bareNode()).toFixed(0)} ms over Node's start`;

function argumentsFor({ feature, kind, level, seeds, puzzles, picture }: Order, folder: string) {
  if (feature === "scan") return [picture!];
  if (feature === "generate")
    return ["--kind", kind, "--level", level, "--seed", seeds[0]!, "--count", `${seeds.length}`];
  const file = join(folder, "puzzles.txt");
  const lines = puzzles.map(({ puzzle }) => (kind === "classic" ? puzzle : JSON.stringify(puzzle)));
  writeFileSync(file, `${lines.join("\n")}\n`);
  if (feature === "convert") return [file, "--to", kind === "classic" ? "sudoku" : "sudokupad"];
  return feature === "print" ? [file, "--per-page", "4", "-o", join(folder, "out.pdf")] : [file];
}

function assertHolds(printed: string, answers: string[]): void {
  let at = 0;
  for (const answer of answers) {
    at = printed.indexOf(answer, at) + 1;
    assert(at > 0, `The command did not print ${answer}`);
  }
}

async function measurePuzzles(waits: Waits, folder: string): Promise<void> {
  for (const job of JOBS.filter(({ feature }) => !["hint", "replay", "maze"].includes(feature))) {
    await waits.measure(`command: ${job.name}`, async () => {
      const order = await job.order(waits.seed, folder);
      const library = throughLibrary(job, order);
      const args = [CLI, job.feature, ...argumentsFor(order, folder)];
      const { ms, printed } = timeNode(() => args);
      if (job.feature === "print") {
        const pages = readFileSync(join(folder, "out.pdf"), "latin1").match(/\/Type \/Page\b/g);
        assert.equal(pages?.length, library.answers.length);
      } else {
        const isNew = job.feature === "generate";
        assertHolds(printed, isNew ? order.puzzles.map(givensOf) : library.answers);
      }
      const times = ((ms - bareNode()) / library.ms).toFixed(1);
      const aim = Math.max(job.aim, AIMS.command);
      return { ms, aim, note: `${overNode(ms)}, ${times} × the library` };
    });
  }
}

async function measureHosting(waits: Waits, lab: Lab): Promise<void> {
  await waits.measure("command: serve, to a new arcade's first page", async () => {
    const times = [];
    while (times.length < ROUNDS) {
      const start = performance.now();
      const server = await lab.keep(spawnServer(await lab.newStorage()));
      assert.match(await (await fetch(server.url)).text(), /id="app"/);
      times.push(performance.now() - start);
      await server.stop();
    }
    return { ms: median(times), aim: AIMS.flow, note: overNode(median(times)) };
  });

  const { data: folder } = await lab.newStorage();
  const arcade = lazy(async () => {
    const storage = await lab.newStorage();
    const server = await lab.keep(spawnServer(storage));
    await new Client(server.url).signUp("ada");
    await server.stop();
    return ["--data", storage.data];
  });
  const backup = (round: number) => join(folder, `backup-${round}`);
  const run = (...args: string[]) => execFileSync(process.execPath, [CLI, ...args], { env: {} });
  const hasAda = (data: string) =>
    assert.match(String(run("users", "list", "--data", data)), /ada/);
  const row = (name: string, args: (round: number) => string[], check: (printed: string) => void) =>
    waits.measure(`command: ${name}`, async () => {
      flags = await arcade();
      const { ms, printed } = timeNode((round) => [CLI, ...args(round)]);
      check(printed);
      return { ms, aim: AIMS.flow, note: overNode(ms) };
    });
  let flags: string[] = [];

  await row(
    "users list",
    () => ["users", "list", ...flags],
    (printed) => assert.match(printed, /ada/),
  );
  await row(
    "backup",
    (round) => ["backup", backup(round), ...flags],
    () => (run("restore", backup(0), "--data", join(folder, "copy")), hasAda(join(folder, "copy"))),
  );
  await row(
    "site",
    (round) => ["site", join(folder, `site-${round}`)],
    () => assert.match(readFileSync(join(folder, "site-0/index.html"), "utf8"), /name="site"/),
  );
}

export async function measureCommand(waits: Waits, lab: Lab): Promise<void> {
  await measurePuzzles(waits, (await lab.newStorage()).data);
  await measureHosting(waits, lab);
}
