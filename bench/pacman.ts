// Usage: npm run bench:pacman. Measures replay speed, and how far two bots get.
import {
  createGame,
  generateMaze,
  step,
  replay,
  stageLabel,
  TICKS_PER_SECOND,
  MAX_TICKS,
  type Game,
  type Rows,
  type Run,
} from "ninedots-pacman";
import { playBot, type BotOptions } from "../packages/pacman/src/testing/bot.ts";

const TARGET = 10_000;

function botRuns(count: number, startLevel: number, options: BotOptions, mazes?: Rows[]): Run[] {
  return Array.from({ length: count }, (_, seed) => {
    const setup = { seed, startLevel, mazes };
    return { setup, ...playBot(setup, options) };
  });
}

function microsecondsSince(start: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

/** Seconds of play replayed in a second of processor time. */
function timesRealTime(runs: Run[]): number {
  runs.forEach(replay);
  const start = process.cpuUsage();
  let ticks = 0;
  while (ticks < 3 * MAX_TICKS) for (const run of runs) ticks += replay(run).ticks;
  return ticks / TICKS_PER_SECOND / (microsecondsSince(start) / 1e6);
}

const generated = Array.from({ length: 10 }, (_, seed) => generateMaze(seed).rows);
const starts: [number, Rows[]?][] = [[1], [30], [100], [1, generated], [30, generated]];
const speeds = starts.map(([startLevel, mazes]) => {
  const runs = botRuns(5, startLevel, {}, mazes);
  const bytes = runs.reduce((sum, run) => sum + JSON.stringify(run.inputs).length, 0);
  const ticks = runs.reduce((sum, run) => sum + run.ticks, 0);
  return {
    mazes: mazes ? "generated" : "classic",
    "from level": startLevel,
    "times real time": Math.round(timesRealTime(runs)),
    "kB of inputs in 4 hours": Math.round(((bytes / ticks) * MAX_TICKS) / 1000),
  };
});
console.table(speeds);

/** The worst case, which no run keeps up for long: only ticks with all 13 ghosts in the maze. */
function crowdedTimesRealTime(): number {
  let ticks = 0;
  let microseconds = 0;
  for (let batch = 0; batch < 100; batch++) {
    const games = Array.from({ length: 300 }, (_, i) => crowdedGame(batch * 300 + i));
    const start = process.cpuUsage();
    for (const game of games) for (; game.phase === "playing"; ticks++) step(game);
    microseconds += microsecondsSince(start);
  }
  return ticks / TICKS_PER_SECOND / (microseconds / 1e6);
}

function crowdedGame(seed: number): Game {
  const game = createGame({ seed, startLevel: 100 });
  game.phaseTicks = 1;
  while (game.graves.some((grave) => grave.ghost !== null)) {
    for (const grave of game.graves) grave.countdown = 1;
    step(game);
  }
  return game;
}

const crowded = Math.round(crowdedTimesRealTime());
console.log(`With 13 ghosts hunting on every tick: ${crowded} times real time.\n`);

console.log("Share of 40 games in which a bot passes the stage that it starts on, with 3 lives:");
console.table(
  [1, 2, 5, 10, 11, 21, 31, 51].map((level) => {
    const share = (skill: BotOptions["skill"]) => {
      const runs = botRuns(40, level, { skill, levels: 1, rehearse: false });
      return `${Math.round(runs.filter((run) => replay(run).passedLevel > 0).length * 2.5)}%`;
    };
    return { stage: stageLabel(level), beginner: share("beginner"), expert: share("expert") };
  }),
);

if (crowded < TARGET || speeds.some((row) => row["times real time"] < TARGET)) {
  console.error(`Replay is slower than ${TARGET} times real time.`);
  process.exitCode = 1;
}
