// Usage: npm run bench:command -- DIR
// Measures `ninedots solve`: its peak memory on long files, and its gain from a second thread.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "./solver/median.ts";

const ROUNDS = 15;
const REPORT_PEAK =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

const [given = ""] = process.argv.slice(2);
const folder = [join(given, "speed"), given].find((path) => existsSync(join(path, "easy.txt")));
if (!folder) {
  console.error("Usage: npm run bench:command -- DIR, which holds easy.txt and hardest-11plus.txt");
  process.exit(2);
}
const cli = createRequire(import.meta.url).resolve("#dist/cli.js");
const scratch = mkdtempSync(join(tmpdir(), "ninedots-bench-"));

function repeated(set: string, length: number): string {
  const lines = readFileSync(join(folder!, set), "utf8").trim().split("\n");
  const file = join(scratch, `${length}-${set}`);
  writeFileSync(file, "");
  // A thousand lines at a time: on Linux, a child's peak starts at the size of its parent.
  for (let done = 0; done < length; done += 1000) {
    const part = Array.from({ length: 1000 }, (_, i) => `${lines[(done + i) % lines.length]}\n`);
    writeFileSync(file, part.join(""), { flag: "a" });
  }
  return file;
}

function solve(nodeFlags: string[], ...args: string[]) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [...nodeFlags, cli, "solve", ...args], {
    stdio: ["ignore", "ignore", "pipe"],
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`ninedots solve failed: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, stderr };
}

/** The control: what this machine's two cores give to work that shares nothing. */
async function solveTwiceAtOnce(file: string): Promise<number> {
  const start = performance.now();
  const solving = () =>
    once(
      spawn(process.execPath, [cli, "solve", file, "--threads", "1"], { stdio: "ignore" }),
      "exit",
    );
  await Promise.all([solving(), solving()]);
  return (performance.now() - start) / 1000;
}

try {
  for (const length of [100_000, 1_000_000]) {
    const { seconds, stderr } = solve(["--import", REPORT_PEAK], repeated("easy.txt", length));
    const peak = Math.max(...stderr.trim().split("\n").map(Number)) / 1024;
    console.log(`${length} easy lines: ${seconds.toFixed(2)} s, peak ${peak.toFixed(0)} MB`);
  }
  const hard = repeated("hardest-11plus.txt", 50_000);
  const half = repeated("hardest-11plus.txt", 25_000);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const one = solve([], hard, "--threads", "1").seconds;
    const two = solve([], hard, "--threads", "2").seconds;
    rounds.push({ one, threads: one / two, processes: one / (await solveTwiceAtOnce(half)) });
  }
  for (const [name, label] of [
    ["one", "seconds on one thread"],
    ["threads", "gain from a second thread"],
    ["processes", "gain from two processes with half each"],
  ] as const) {
    const figures = rounds.map((round) => round[name]);
    const [middle, least, most] = [median(figures), Math.min(...figures), Math.max(...figures)].map(
      (figure) => figure.toFixed(2),
    );
    console.log(`50000 hard lines, ${label}: median ${middle}, from ${least} to ${most}`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
