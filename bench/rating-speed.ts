// Usage: npm run bench:rating -- DATA_FOLDER [SERATE_CLASSPATH]
// Processor time for rating an even sample of each band, once the compilers are warm. Given the class
// path of a Sukaku Explainer build, it times serate on the same puzzles. Each warms up on disguises of
// the sample; serate's time is that of a run with the sample after them, less that of a run without.
import { spawnSync } from "node:child_process";
import { rate, solve } from "ninedots-sudoku";
import { disguise } from "ninedots-sudoku/game";
import { BANDS, readBank } from "./lib/rated-bank.ts";

const TARGET = 50;
const SAMPLES = [1700, 300, 40];
const ROUNDS = 5;
const [folder, classPath] = process.argv.slice(2);
const bank = readBank(folder);

function runSerate(puzzles: string[]): { ms: number; ratings: number[] } {
  // The shell's `times` prints its children's user and system time last.
  const script = 'java -cp "$0" diuf.sudoku.test.serate --format=%r --input=- && times';
  const { status, stdout, stderr } = spawnSync("sh", ["-c", script, classPath!], {
    input: puzzles.join("\n") + "\n",
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`serate did not run: ${stderr}`);
  const lines = stdout.trim().split("\n");
  const times = [...lines.at(-1)!.matchAll(/(\d+)m([\d.]+)s/g)];
  const seconds = times.reduce((sum, [, min, sec]) => sum + Number(min) * 60 + Number(sec), 0);
  return { ms: seconds * 1000, ratings: lines.slice(0, puzzles.length).map(Number) };
}

function cpuMsOf(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const rows = BANDS.map(({ name, holds }, band) => {
  const all = bank.filter(({ rating }) => holds(rating));
  const count = Math.min(SAMPLES[band]!, all.length);
  const puzzles = Array.from(
    { length: count },
    (_, i) => all[Math.floor(((i + 0.5) * all.length) / count)]!.puzzle,
  );
  const warmUp = puzzles.map(
    (puzzle, seed) => disguise({ puzzle, solution: solve(puzzle)! }, seed).puzzle,
  );
  for (const puzzle of warmUp) rate(puzzle);
  let ratings: number[] = [];
  const rounds = Array.from({ length: ROUNDS }, () =>
    cpuMsOf(() => (ratings = puzzles.map((puzzle) => rate(puzzle).rating))),
  );
  const ms = rounds.sort((a, b) => a - b)[ROUNDS >> 1]!;
  const row = { band: name, puzzles: count, "ms each": Number((ms / count).toFixed(3)) };
  if (!classPath) return row;

  const startUp = runSerate(warmUp).ms;
  const serate = runSerate([...warmUp, ...puzzles]);
  const ratio = (serate.ms - startUp) / ms;
  if (ratio < TARGET) process.exitCode = 1;
  return {
    ...row,
    "serate ms each": Number(((serate.ms - startUp) / count).toFixed(1)),
    "times as fast": Number(ratio.toFixed(1)),
    "same rating": ratings.filter((rating, i) => rating === serate.ratings[count + i]).length,
  };
});
console.table(rows);
