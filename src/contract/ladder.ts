// The levels that a leader's members stand on: the beginners' path, and then the harder 9 × 9s.
import type { Level } from "ninedots-sudoku";
import { type Kind, PATH } from "ninedots-sudoku/game";

/** A step of the ladder by its name, such as `6x6-easy`. */
export type Rung = `${Kind}-${Level}`;

interface Step {
  id: Rung;
  kind: Kind;
  level: Level;
  pictures: boolean;
  /** How many puzzles that went well lead to the next step. */
  wins: number;
}

/** A level of the 9 × 9 takes more practice than one of a small grid. */
const LARGE_WINS = 5;
const BEYOND_PATH = (["easy", "medium", "hard"] as const).map((level) => ({
  kind: "classic" as const,
  level,
  pictures: false,
  wins: LARGE_WINS,
}));

/** Easiest first. */
export const LADDER: readonly Step[] = [...PATH, ...BEYOND_PATH].map((step) => ({
  ...step,
  id: `${step.kind}-${step.level}`,
  wins: step.kind === "classic" ? LARGE_WINS : step.wins,
}));

export const RUNGS = LADDER.map(({ id }) => id);

export const heightOf = (rung: Rung): number => RUNGS.indexOf(rung);

export const stepOf = (rung: Rung): Step => LADDER[heightOf(rung)]!;

/** A puzzle that is harder than its kind's last step counts for that one. Other kinds count for none. */
export function rungOf(kind: Kind | null, level: Level | null): Rung | null {
  const steps = level ? LADDER.filter((step) => step.kind === kind) : [];
  return (steps.find((step) => step.level === level) ?? steps.at(-1))?.id ?? null;
}
