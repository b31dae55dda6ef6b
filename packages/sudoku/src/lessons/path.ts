// The way from a picture 4 × 4 to a first 9 × 9. A player's place on it is not stored: it follows
// from the puzzles that they have solved, so every device and the server come to the same one.
import { KIND, type Kind, type Level } from "../puzzle/kinds.ts";

export interface PathPuzzle {
  kind: Kind;
  level: Level;
  /** Pictures stand in for its digits. */
  pictures: boolean;
}

export interface PathStep extends PathPuzzle {
  /** How many of them lead to the next step. */
  wins: number;
}

/** A solved puzzle. Help makes no difference. Null where it fits no kind, or no level. */
export interface Win {
  kind: Kind | null;
  level: Level | null;
}

/** Nine wins lead to the last step. A hard 6 × 6 asks more than a first 9 × 9, so it is left out. */
export const PATH: readonly PathStep[] = [
  { kind: "4x4", level: "easy", pictures: true, wins: 2 },
  { kind: "4x4", level: "medium", pictures: true, wins: 2 },
  { kind: "4x4", level: "hard", pictures: false, wins: 1 },
  { kind: "6x6", level: "easy", pictures: false, wins: 2 },
  { kind: "6x6", level: "medium", pictures: false, wins: 2 },
  { kind: "classic", level: "beginner", pictures: false, wins: 1 },
];

const LAST = PATH.length - 1;
const isLarge = ({ kind }: Win) => kind !== null && KIND[kind].size >= 9;

/** The step that a win counts for, or -1. One of no level counts as its kind's easiest. */
function stepOf(win: Win): number {
  if (isLarge(win)) return LAST;
  const steps = [...PATH.keys()].filter((step) => PATH[step]!.kind === win.kind);
  if (win.level === null) return steps[0] ?? -1;
  return steps.find((step) => PATH[step]!.level === win.level) ?? steps[steps.length - 1] ?? -1;
}

/** The step to play, and the wins at it so far. `step` is `PATH.length` once a 9 × 9 is solved. */
export function placeOnPath(wins: readonly Win[]): { step: number; won: number } {
  const steps = wins.map(stepOf);
  const step = steps.reduce((furthest, one) => Math.max(furthest, one), 0);
  const won = steps.filter((one) => one === step).length;
  return won < PATH[step]!.wins ? { step, won } : { step: step + 1, won: 0 };
}

/** What to play next. After the path it is a large puzzle like the latest, so give the oldest win first. */
export function nextPuzzle(wins: readonly Win[]): PathPuzzle {
  const { step } = placeOnPath(wins);
  const latest = wins.filter((win) => isLarge(win) && win.level).pop();
  if (latest) return { kind: latest.kind!, level: latest.level!, pictures: false };
  const { kind, level, pictures } = PATH[Math.min(step, LAST)]!;
  return { kind, level, pictures };
}
