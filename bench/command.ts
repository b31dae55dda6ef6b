// Usage: npm run bench:command -- DIR
// Measures `ninedots solve`: its peak memory on long files, and its gain from a second thread.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "./solver/median.ts";

const ROUNDS = 7;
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

try {
  for (const length of [100_000, 1_000_000]) {
    const { seconds, stderr } = solve(["--import", REPORT_PEAK], repeated("easy.txt", length));
    const peak = Math.max(...stderr.trim().split("\n").map(Number)) / 1024;
    console.log(`${length} easy lines: ${seconds.toFixed(2)} s, peak ${peak.toFixed(0)} MB`);
  }
  const hard = repeated("hardest-11plus.txt", 50_000);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    one: solve([], hard, "--threads", "1").seconds,
    two: solve([], hard, "--threads", "2").seconds,
  }));
  const gains = rounds.map(({ one, two }) => one / two);
  const show = (list: number[]) => median(list).toFixed(2);
  console.log(
    `50000 hard lines: ${show(rounds.map(({ one }) => one))} s on one thread, ` +
      `${show(rounds.map(({ two }) => two))} s on two; median gain ${show(gains)} ` +
      `(rounds: ${gains.map((gain) => gain.toFixed(2)).join(", ")})`,
  );
} finally {
  rmSync(scratch, { recursive: true });
}
