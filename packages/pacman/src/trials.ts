// A time trial is one maze, on a seed that is fixed for it. Boards hold its times, so none of this changes.
import { InvalidSetupError } from "./errors.ts";
import { MAZES } from "./mazes.ts";
import { offlineSeed } from "./offline-seed.ts";
import { PHASE_TICKS, TICKS_PER_SECOND } from "./rules.ts";
import type { Rows } from "./state.ts";

/** Best first. */
export const MEDALS = ["gold", "silver", "bronze"] as const;
export type Medal = (typeof MEDALS)[number];

/** For each of the ten mazes. `npm run bench:mazes` derives them from the bots' times. */
const MEDAL_SECONDS: [gold: number, silver: number, bronze: number][] = [
  [40, 48, 62],
  [42, 50, 66],
  [47, 58, 78],
  [46, 52, 64],
  [43, 53, 73],
  [41, 49, 65],
  [39, 45, 56],
  [44, 53, 69],
  [47, 56, 74],
  [63, 68, 78],
];

/** A trial is over when its clock shows ten minutes. That keeps what one player can store small. */
export const MAX_TRIAL_TICKS = PHASE_TICKS.ready + 10 * 60 * TICKS_PER_SECOND;

function checkNumber(maze: number): void {
  if (Number.isInteger(maze) && maze >= 1 && maze <= MAZES.length) return;
  throw new InvalidSetupError(`The mazes are numbered 1 to ${MAZES.length}, not ${maze}.`);
}

/** A track is one of the ten mazes, named by its number, or another maze, for which this is undefined. */
export function numberOfTrack(track: string): number | undefined {
  const index = MAZES.findIndex((_, index) => String(index + 1) === track);
  return index < 0 ? undefined : index + 1;
}

interface TrialSetup {
  rules: number;
  seed: number;
  trial: boolean;
  startLevel?: number;
  mazes?: string[][];
}

/** The trial of one of the ten mazes, with that stage's ghosts, or of any other, with the first's. */
export function trialSetup(maze: number | Rows): TrialSetup {
  const trial = { rules: 2, trial: true };
  if (typeof maze !== "number") {
    return { ...trial, seed: offlineSeed(0, maze.join("")), mazes: [[...maze]] };
  }
  checkNumber(maze);
  return { ...trial, seed: offlineSeed(0, `trial ${maze}`), startLevel: maze };
}

/** The time on a trial's clock after so many ticks. It starts when the first countdown ends. */
export const trialMs = (ticks: number): number =>
  Math.round((Math.max(0, ticks - PHASE_TICKS.ready) * 1000) / TICKS_PER_SECOND);

/** The longest time, in milliseconds, that earns each medal on one of the ten mazes. */
export function medalTimes(maze: number): Record<Medal, number> {
  checkNumber(maze);
  const [gold, silver, bronze] = MEDAL_SECONDS[maze - 1]!;
  return { gold: gold * 1000, silver: silver * 1000, bronze: bronze * 1000 };
}

export const medalFor = (maze: number, ms: number): Medal | undefined =>
  MEDALS.find((medal) => ms <= medalTimes(maze)[medal]);
