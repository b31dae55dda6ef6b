// Usage: npm run bench:clues -- FILE [--iss FOLDER] [--rounds N]
// Counts each setter's puzzle to two solutions, set-up included. Then times `candidatesInSolutions`
// on each with a third of its clues removed.
import { existsSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { candidatesInSolutions, countSolutions, solve } from "ninedots-sudoku/variants";
import { Random } from "../packages/sudoku/src/puzzle/random.ts";
import { median } from "./solver/median.ts";
import { loadIss } from "./variants/iss.ts";
import { cpuSeconds, type Solved } from "./variants/sets.ts";
import { secondsEach } from "./variants/timing.ts";

const SECONDS_PER_TURN = 0.05;
const SECONDS_TO_WARM = 0.2;
const REMOVALS = 5;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { iss: { type: "string" }, rounds: { type: "string", default: "5" } },
});
const [file = ""] = positionals;
const rounds = Number(values.rounds);
if (!existsSync(file) || !(rounds >= 1)) {
  console.error("Usage: npm run bench:clues -- FILE [--iss FOLDER] [--rounds N]");
  process.exit(2);
}
const iss = values.iss === undefined ? undefined : await loadIss(values.iss);
const lines = readFileSync(file, "utf8").trim().split("\n");
const puzzles = lines.map((line) => JSON.parse(line) as Solved & { peer: string });

const contenders = puzzles.map((puzzle) => {
  const answers = [solve(puzzle), ...(iss ? [iss.solve(puzzle.peer)] : [])];
  if (answers.some((answer) => answer !== puzzle.solution))
    throw new Error(`${puzzle.title} got the wrong solution`);
  return [() => countSolutions(puzzle), ...(iss ? [iss.prepareText(puzzle.peer)] : [])];
});
for (const count of contenders.flat()) secondsEach([count], SECONDS_TO_WARM);

const round = (value: number) => Number(value.toPrecision(3));
const sum = (list: number[]) => list.reduce((total, value) => total + value, 0);
const times = contenders.map((counts) => {
  const turns = Array.from({ length: rounds }, () =>
    counts.map((count) => secondsEach([count], SECONDS_PER_TURN) * 1e3),
  );
  const [ours = NaN, theirs = NaN] = counts.map((_, who) => median(turns.map((ms) => ms[who]!)));
  return { ours, theirs };
});
const rowOf = (puzzle: string, ours: number, theirs: number) => ({
  puzzle,
  "Ninedots ms": round(ours),
  ...(iss && { "ISS ms": round(theirs), "times as fast": round(theirs / ours) }),
});

console.log(`${cpus()[0]?.model}, Node ${process.version}, median of ${rounds} rounds`);
console.table([
  ...times.map(({ ours, theirs }, at) => rowOf(puzzles[at]!.title ?? "", ours, theirs)),
  rowOf("All", sum(times.map(({ ours }) => ours)), sum(times.map(({ theirs }) => theirs))),
]);
if (iss) {
  const ratios = times.map(({ ours, theirs }) => theirs / ours);
  const [least, middle] = [Math.min(...ratios), median(ratios)].map(round);
  console.log(`Times as fast on one puzzle: ${least} at least, and ${middle} at the median`);
}

function thinned(puzzle: Solved, random: Random): Solved {
  const twoThirds = <Item>(list: Item[] = []) =>
    random.shuffled(list).slice(Math.round(list.length / 3));
  const clues = twoThirds(puzzle.clues);
  // "All are given" would turn a removed dot into a rule against it.
  const isKept = ({ rule }: { rule: string }) => !rule.startsWith("all-");
  return { ...puzzle, cages: twoThirds(puzzle.cages), clues: clues.filter(isKept) };
}

const waits = puzzles.flatMap((puzzle) =>
  Array.from({ length: REMOVALS }, (_, seed) => {
    const variant = thinned(puzzle, new Random(seed));
    let found: number[][] = [];
    const ms = cpuSeconds(() => (found = candidatesInSolutions(variant))) * 1e3;
    if (found.some((digits, cell) => !digits.includes(Number(puzzle.solution[cell]))))
      throw new Error(`${puzzle.title} lost a digit of its solution`);
    return ms;
  }),
);
waits.sort((a, b) => a - b);
const [middle, high, most] = [0.5, 0.9, 1].map((share) =>
  round(waits[Math.ceil(share * waits.length) - 1]!),
);
console.log(
  `candidatesInSolutions, ms: ${middle} at the median, ${high} at the 90th percentile, ${most} at most`,
);
