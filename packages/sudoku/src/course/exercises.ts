// A lesson's example, practice and whole puzzle all come from a few puzzles that need its technique.
// Rare patterns take minutes to find afresh, while a disguise is new to the eye and takes no time.
import { open } from "../engine/open.ts";
import { membersOf } from "../geometry/bits.ts";
import { lineOf } from "../geometry/digits.ts";
import { type Lesson, practises } from "../lessons/lessons.ts";
import { Grid } from "../logic/grid.ts";
import type { AnyStep } from "../logic/step.ts";
import { disguise } from "../puzzle/disguise.ts";
import { Random } from "../puzzle/random.ts";
import { PUZZLES } from "./puzzles.ts";
import { Tutor } from "./tutor.ts";

/** A position whose notes hold every candidate that is left, and the step to find in it. */
export interface Exercise {
  puzzle: string;
  solution: string;
  digits: string;
  notes: number[][];
  step: AnyStep;
  /** Every right answer: the lesson's steps here that place, or strike, as `step` does. */
  instances: AnyStep[];
}

/** A disguise may lead to another of two equally easy steps, and so past the lesson's. */
const DISGUISES = 20;

export const solutionOf = (puzzle: string): string => open(puzzle).solutions()![0]!;

/** Whether the puzzle can be finished, and the lesson teaches its hardest step. */
export function needs(lesson: Lesson, puzzle: string): boolean {
  const tutor = new Tutor(puzzle, lesson.techniques);
  const grid = tutor.start();
  const hardest = tutor.hardest(Array.from(tutor.walk(grid), (found) => tutor.stepOf(found)));
  return grid.blanks === 0 && hardest !== undefined && practises(lesson, hardest);
}

/** The position in which the lesson's step comes up for the `nth` time, or else for the last. */
export function exerciseIn(lesson: Lesson, puzzle: string, nth = 1): Exercise | undefined {
  const tutor = new Tutor(puzzle, lesson.techniques);
  const [grid, there] = [tutor.start(), new Grid(tutor.problem.shape)];
  let step: AnyStep | undefined;
  for (const finding of tutor.walk(grid)) {
    const met = lesson.techniques.includes(finding.technique) && tutor.stepOf(finding);
    if (!met || !practises(lesson, met)) continue;
    step = met;
    there.copyFrom(grid);
    if (--nth === 0) break;
  }
  if (!step) return undefined;
  const placed = step.placements.length;
  return {
    puzzle,
    solution: solutionOf(puzzle),
    digits: lineOf(there.values),
    notes: Array.from(there.digits, membersOf),
    step,
    instances: tutor
      .instances(there, lesson.techniques)
      .map((finding) => tutor.stepOf(finding))
      .filter((one) => practises(lesson, one) && one.placements.length === placed),
  };
}

function* disguisesFor(lesson: Lesson, random: Random): Generator<string> {
  const puzzles = PUZZLES[lesson.id];
  const puzzle = puzzles[random.below(puzzles.length)]!;
  const solved = { puzzle, solution: solutionOf(puzzle) };
  for (let tried = 0; tried < DISGUISES; tried++)
    yield disguise(solved, random.below(2 ** 30)).puzzle;
  yield puzzle;
}

/** Always the same one. */
export const exampleOf = (lesson: Lesson): Exercise => exerciseIn(lesson, PUZZLES[lesson.id][0]!)!;

/** A position in which the lesson's technique is the easiest step. One seed gives one position. */
export function practiceOf(lesson: Lesson, seed: number | string): Exercise {
  const random = new Random(seed);
  // Cages allow few disguises, so those lessons vary the moment too.
  const nth = lesson.kind === "classic" ? 1 : 1 + random.below(3);
  for (const puzzle of disguisesFor(lesson, random)) {
    const exercise = exerciseIn(lesson, puzzle, nth);
    if (exercise) return exercise;
  }
  throw new Error(`The puzzles of the lesson "${lesson.id}" no longer fit the ladder`);
}

/** A puzzle whose hardest step is the lesson's. */
export function puzzleFor(lesson: Lesson, seed: number | string): string {
  for (const puzzle of disguisesFor(lesson, new Random(seed)))
    if (needs(lesson, puzzle)) return puzzle;
  throw new Error(`The puzzles of the lesson "${lesson.id}" no longer fit the ladder`);
}
