// Usage: npm run bench:mazes. Judges 1,000 generated mazes, and derives the medal times from the bots.
import {
  checkMaze,
  generateMaze,
  mazeFor,
  medalTimes,
  replay,
  trialMs,
  trialSetup,
} from "ninedots-pacman";
import { playBot, type BotOptions } from "../packages/pacman/src/testing/bot.ts";

const COUNT = 1000;
const TRIES = 60;
const TARGETS = { ms: 20, cleared: 0.95 };

const share = (sorted: number[], part: number) => sorted[Math.floor((sorted.length - 1) * part)]!;
const ascending = (values: number[]) => values.sort((a, b) => a - b);

/** The least of three timings, as one may hold a pause that is not the generator's. */
function msToMake(seed: number): number {
  const timings = [1, 2, 3].map(() => {
    const start = performance.now();
    generateMaze(seed);
    return performance.now() - start;
  });
  return Math.min(...timings);
}

const mazes = Array.from({ length: COUNT }, (_, seed) => generateMaze(seed).rows);
const times = ascending(mazes.map((_, seed) => msToMake(seed)));
const walls = mazes.map((rows) => Uint8Array.from(rows.join(""), (mark) => Number(mark === "#")));
let fewestDiffering = Infinity;
walls.forEach((one, index) => {
  for (const other of walls.slice(0, index)) {
    let differing = 0;
    for (let tile = 0; tile < one.length; tile++) differing += one[tile]! ^ other[tile]!;
    fewestDiffering = Math.min(fewestDiffering, differing);
  }
});

function clearedBy(skill: BotOptions["skill"]): number {
  const cleared = mazes.filter((rows, seed) => {
    const setup = { seed, mazes: [rows] };
    const run = playBot(setup, { skill, levels: 1, rehearse: false });
    return replay({ setup, ...run }).passedLevel > 0;
  });
  return cleared.length / COUNT;
}

const figures = {
  "with problems": mazes.filter((rows) => checkMaze(rows).length > 0).length,
  "fewest tiles in which two differ": fewestDiffering,
  "median ms": share(times, 0.5),
  "slowest ms": share(times, 1),
  "cleared by the expert": clearedBy("expert"),
  "cleared by the beginner": clearedBy("beginner"),
};
console.table(figures);

function trialSeconds(maze: number, skill: BotOptions["skill"]): number[] {
  const setup = trialSetup(maze);
  const runs = Array.from({ length: TRIES }, (_, attempt) =>
    replay({ setup, ...playBot(setup, { skill, attempt }) }),
  );
  const cleared = runs.filter(({ passedLevel }) => passedLevel > 0);
  return ascending(cleared.map(({ ticks }) => trialMs(ticks) / 1000));
}

console.log(
  "Gold is the expert's median, bronze 1.5 times the beginner's, and silver a third of the way.",
);
const medals = Array.from({ length: 10 }, (_, index) => {
  const gold = Math.ceil(share(trialSeconds(index + 1, "expert"), 0.5));
  const bronze = Math.ceil(1.5 * share(trialSeconds(index + 1, "beginner"), 0.5));
  const derived = [gold, Math.ceil(gold + (bronze - gold) / 3), bronze].join(", ");
  const inUse = Object.values(medalTimes(index + 1)).map((ms) => ms / 1000);
  return { maze: mazeFor(index + 1).name, derived, "in use": inUse.join(", ") };
});
console.table(medals);

const missed =
  figures["with problems"] > 0 ||
  fewestDiffering === 0 ||
  figures["slowest ms"] >= TARGETS.ms ||
  figures["cleared by the expert"] < TARGETS.cleared ||
  medals.some((row) => row.derived !== row["in use"]);
if (missed) {
  console.error("A target is missed.");
  process.exitCode = 1;
}
