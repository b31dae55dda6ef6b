// Usage: npm run bench:rating -- DATA_FOLDER [SERATE_CLASSPATH [BAND]]
// Processor time for rating an even sample of each band, once the compilers are warm. Given the class
// path of a Sukaku Explainer build, one running serate takes turns with it, which needs Linux.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { rate } from "ninedots-sudoku";
import { BANDS, readBank } from "./lib/rated-bank.ts";

const TARGET = 70;
/** For each band: how many puzzles, and how many rounds after the one that warms up. */
const SAMPLES = [
  [1700, 5],
  [200, 3],
  [48, 1],
] as const;
const [folder, classPath, onlyBand] = process.argv.slice(2);
const bank = readBank(folder);

interface Turn {
  ms: number;
  ratings: number[];
}

function startSerate() {
  const options = ["-cp", classPath!, "diuf.sudoku.test.serate", "--format=%r", "--input=-"];
  const java = spawn("java", options, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(java.stdout)[Symbol.asyncIterator]();
  function cpuMs(): number {
    const [userTicks, systemTicks] = readFileSync(`/proc/${java.pid}/stat`, "utf8")
      .split(" ")
      .slice(13);
    return 10 * (Number(userTicks) + Number(systemTicks));
  }
  async function turn(puzzles: string[]): Promise<Turn> {
    const [start, ratings] = [cpuMs(), [] as number[]];
    java.stdin.write(`${puzzles.join("\n")}\n`);
    while (ratings.length < puzzles.length) {
      const line = await lines.next();
      if (line.done) throw new Error("serate ended early");
      ratings.push(Number(line.value));
    }
    return { ms: cpuMs() - start, ratings };
  }
  return { turn, stop: () => java.stdin.end() };
}

/** The sample is rated over and over for a second, as once may be too short to time. */
function ownTurn(puzzles: string[]): Turn {
  const start = process.cpuUsage();
  for (let passes = 1; ; passes++) {
    const ratings = puzzles.map((puzzle) => rate(puzzle).rating);
    const { user, system } = process.cpuUsage(start);
    if (user + system >= 1e6) return { ms: (user + system) / 1000 / passes, ratings };
  }
}

const medianOf = (numbers: number[]) => numbers.sort((a, b) => a - b)[numbers.length >> 1]!;

const serate = classPath ? startSerate() : undefined;
const rows = [];
for (const [band, { name, holds }] of BANDS.entries()) {
  if (onlyBand && band !== Number(onlyBand)) continue;
  const all = bank.filter(({ rating }) => holds(rating));
  const [most, roundCount] = SAMPLES[band]!;
  const count = Math.min(most, all.length);
  const puzzles = Array.from(
    { length: count },
    (_, i) => all[Math.floor(((i + 0.5) * all.length) / count)]!.puzzle,
  );
  const turns = [];
  while (turns.length <= roundCount)
    turns.push({ own: ownTurn(puzzles), peer: await serate?.turn(puzzles) });
  const rounds = turns.slice(1);
  const each = (times: number[]) => Number((medianOf(times) / count).toPrecision(3));
  const row = { band: name, puzzles: count, "ms each": each(rounds.map(({ own }) => own.ms)) };
  const { own, peer } = rounds[0]!;
  const ratio = peer && medianOf(rounds.map((round) => round.peer!.ms / round.own.ms));
  if (ratio && ratio < TARGET) process.exitCode = 1;
  rows.push({
    ...row,
    ...(peer && {
      "serate ms each": each(rounds.map((round) => round.peer!.ms)),
      "times as fast": Number(ratio!.toFixed(1)),
      "same rating": own.ratings.filter((rating, i) => rating === peer.ratings[i]).length,
    }),
  });
}
serate?.stop();
console.table(rows);
