// Usage: npm run bench -- DIR [--native COMMAND] [--rounds N]
// Counts to two solutions on one thread, for every set of puzzles in DIR (or in DIR/speed).
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join, parse } from "node:path";
import { parseArgs } from "node:util";
import { countSolutions, Parser } from "ninedots-sudoku";
import { toCells } from "../packages/sudoku/src/board/puzzle.ts";
import { randomShuffle } from "../packages/sudoku/src/generator/shuffle.ts";
import { lineOf } from "../packages/sudoku/src/geometry/digits.ts";
import { Random } from "../packages/sudoku/src/puzzle/random.ts";
import { javaScriptContenders, type Contender } from "./solver/contenders.ts";
import { median } from "./solver/median.ts";
import { nativeContender } from "./solver/native.ts";

const SECONDS_PER_TURN = 0.15;
const MOST_PER_TURN = 20_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { native: { type: "string" }, rounds: { type: "string", default: "7" } },
});
const [given = ""] = positionals;
const rounds = Number(values.rounds);
if (!existsSync(given) || !(rounds >= 1)) {
  console.error("Usage: npm run bench -- DIR [--native COMMAND] [--rounds N]");
  process.exit(2);
}
const folder = existsSync(join(given, "speed")) ? join(given, "speed") : given;
const contenders = javaScriptContenders();
if (values.native) contenders.push(nativeContender(values.native));
const random = new Random("bench");

/** Puzzles of a set in a random order, each in a random one of its equivalent forms. */
function permuted(set: string[], length: number): string[] {
  const order = random.shuffled(set);
  return Array.from({ length }, (_, i) =>
    lineOf(randomShuffle("none", random)(toCells(order[i % order.length]!))),
  );
}

function secondsEach({ name, limit, measure }: Contender, puzzles: string[]): number {
  const { seconds, solutions } = measure(puzzles);
  const expected = puzzles.reduce((sum, puzzle) => sum + countSolutions(puzzle, limit), 0);
  if (solutions !== expected) throw new Error(`${name} found ${solutions}, not ${expected}`);
  return seconds / puzzles.length;
}

/** Warms a contender up, and finds how many puzzles fill its turn. */
function turnLength(contender: Contender, puzzles: string[]): number {
  let length = 20;
  for (let pass = 0; pass < 3; pass++) {
    const fitting = SECONDS_PER_TURN / secondsEach(contender, puzzles.slice(0, length));
    length = Math.min(Math.ceil(fitting), MOST_PER_TURN);
  }
  return length;
}

/** For each contender, its seconds a puzzle in each round. */
function measureSet(set: string[]): Map<string, number[]> {
  const sample = permuted(set, MOST_PER_TURN);
  const lengths = contenders.map((contender) => turnLength(contender, sample));
  const times = new Map(contenders.map(({ name }) => [name, [] as number[]]));
  for (let round = 0; round < rounds; round++) {
    const puzzles = permuted(set, Math.max(...lengths));
    for (const i of random.shuffled([...contenders.keys()])) {
      const contender = contenders[i]!;
      times.get(contender.name)!.push(secondsEach(contender, puzzles.slice(0, lengths[i])));
    }
  }
  return times;
}

const pairs = [
  ...(values.native ? ["batch", "strings", "fallback"].map((name) => [name, "native"]) : []),
  ["strings", "dancing-links"],
] as [string, string][];
const round = (value: number) => Number(value.toPrecision(3));
const microseconds: Record<string, object> = {};
const ratios: Record<string, object> = {};
for (const file of readdirSync(folder).filter((name) => /\.(txt|sdm)$/.test(name))) {
  console.error(`Measuring ${file}…`);
  const boards = new Parser(readFileSync(join(folder, file))).parseAll();
  const times = measureSet(boards.map((board) => board.toLine()));
  microseconds[parse(file).name] = Object.fromEntries(
    [...times].map(([name, list]) => [name, round(median(list) * 1e6)]),
  );
  ratios[parse(file).name] = Object.fromEntries(
    pairs.map(([ours, theirs]) => [
      `${ours} / ${theirs}`,
      round(median(times.get(theirs)!.map((seconds, i) => seconds / times.get(ours)![i]!))),
    ]),
  );
}

console.log(`${cpus()[0]?.model}, Node ${process.version}, median of ${rounds} rounds`);
console.log("CPU microseconds a puzzle:");
console.table(microseconds);
console.log("Speed as a multiple of the other's, within each round:");
console.table(ratios);
