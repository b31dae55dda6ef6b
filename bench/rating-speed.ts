// Usage: npm run bench:rating -- DATA_FOLDER [SERATE_CLASSPATH]
// Processor time for rating an even sample of each band. Given the class path of a Sukaku Explainer
// build, it times serate on the same puzzles. Both figures include the compilers' warm-up; serate's
// leaves out the start of the Java machine.
import { spawnSync } from "node:child_process";
import { rate } from "ninedots-sudoku";
import { BANDS, readBank } from "./lib/rated-bank.ts";

const TARGET = 20;
const SAMPLES = [1700, 450, 60];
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

const startUp = classPath ? runSerate([bank[0]!.puzzle]).ms : 0;

const rows = BANDS.map(({ name, holds }, band) => {
  const all = bank.filter(({ rating }) => holds(rating));
  const count = Math.min(SAMPLES[band]!, all.length);
  const puzzles = Array.from(
    { length: count },
    (_, i) => all[Math.floor(((i + 0.5) * all.length) / count)]!.puzzle,
  );
  const start = process.cpuUsage();
  const ratings = puzzles.map((puzzle) => rate(puzzle).rating);
  const { user, system } = process.cpuUsage(start);
  const ms = (user + system) / 1000;
  const row = { band: name, puzzles: count, "ms each": Number((ms / count).toFixed(2)) };
  if (!classPath) return row;

  const serate = runSerate(puzzles);
  const ratio = (serate.ms - startUp) / ms;
  if (ratio < TARGET) process.exitCode = 1;
  return {
    ...row,
    "serate ms each": Number(((serate.ms - startUp) / count).toFixed(1)),
    "times as fast": Number(ratio.toFixed(1)),
    "same rating": ratings.filter((rating, i) => rating === serate.ratings[i]).length,
  };
});
console.table(rows);
