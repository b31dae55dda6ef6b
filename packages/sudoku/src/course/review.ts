import { gridWith } from "../engine/position.ts";
import type { Played } from "../game/play.ts";
import { membersOf } from "../geometry/bits.ts";
import { bitOf, digitsOf } from "../geometry/digits.ts";
import { lessonFor, type LessonId } from "../lessons/lessons.ts";
import { markOf } from "../logic/grid.ts";
import type { AnyStep } from "../logic/step.ts";
import { kindOf } from "../puzzle/sudoku.ts";
import { type Advice, adviceOn } from "./advice.ts";
import { derive } from "./derivation.ts";
import { solutionOf } from "./exercises.ts";
import { type Snapshot, historyOf, type Instant, type Slip, type Stretch } from "./history.ts";
import { Tutor } from "./tutor.ts";

/** What there was to find on a board, with its wrong digits left out. */
export interface Opening {
  digits: number[];
  notes: number[][];
  easiest: AnyStep;
  /** The lesson of the hardest step on the way to the next digit. */
  lesson?: LessonId;
}

/** A right digit, the first time that it was written. */
export interface Find extends Instant {
  cell: number;
  spent: number;
  helped: boolean;
  /** The lesson of the hardest step that it took. Absent if nothing short of chains gave it. */
  lesson?: LessonId;
}

export type Moment = { opening?: Opening } & (
  | Slip
  | (Instant & { kind: "pause"; length: number; withSlip: boolean })
  | (Instant & { kind: "hint"; withSlip: boolean })
  /** A right digit that nothing short of chains gave. */
  | (Instant & { kind: "leap"; cell: number; digit: number })
);

export interface Review {
  solution: string;
  /** The lesson of the puzzle's hardest step. */
  hardest?: LessonId;
  finds: Find[];
  /** In the order in which they happened. */
  moments: Moment[];
  next: Advice;
}

/** A pause is long if it lasts this, and several times as long as the player's usual digit. */
const [LONG_MS, TIMES_USUAL] = [30_000, 3];

const lengthOf = ({ from, to }: Stretch) => to.ms - from;

export const medianOf = (numbers: number[]): number =>
  [...numbers].sort((a, b) => a - b)[(numbers.length - 1) >> 1] ?? 0;

class Reviewer {
  readonly tutor: Tutor;
  readonly solution: number[];
  readonly hardest: AnyStep | undefined;
  private readonly puzzle: string;

  constructor(puzzle: string, solution: string) {
    const tutor = (this.tutor = new Tutor(puzzle));
    this.puzzle = puzzle;
    this.solution = digitsOf(solution);
    this.hardest = tutor.hardest(Array.from(tutor.walk(tutor.start()), (one) => tutor.stepOf(one)));
  }

  lessonOf(step: AnyStep | undefined): LessonId | undefined {
    return step && lessonFor(step, kindOf(this.puzzle))?.id;
  }

  openingOn({ position }: Snapshot): Opening | undefined {
    const { tutor, solution } = this;
    const digits = position.digits.map((digit, cell) => (digit === solution[cell] ? digit : 0));
    const notes = position.centre.map((mask, cell) => (mask & bitOf(solution[cell]!) ? mask : 0));
    const grid = gridWith(tutor.problem.shape, digits, notes);
    const candidates = Array.from(grid.digits, membersOf);
    const steps = [];
    for (const finding of tutor.walk(grid)) {
      steps.push(tutor.stepOf(finding));
      if (finding.placement !== 0) break;
    }
    const lesson = this.lessonOf(tutor.hardest(steps));
    return steps[0] && { digits, notes: candidates, easiest: steps[0], lesson };
  }

  /** A digit may follow from a hard step that the puzzle never asks for. That earns no credit. */
  credited(step: AnyStep): AnyStep {
    const { tutor, hardest = step } = this;
    return tutor.hardness(step) > tutor.hardness(hardest) ? hardest : step;
  }
}

/** Goes through a game that is over. */
export function review(game: Played): Review {
  const solution = solutionOf(game.puzzle);
  const reviewer = new Reviewer(game.puzzle, solution);
  const { tutor, solution: right } = reviewer;
  const { inherited, stretches, slips, hints } = historyOf(game, right);
  const moments: Moment[] = [];

  const known = tutor.start();
  for (const cell of inherited) if (!known.values[cell]) known.place(cell, right[cell]!);
  const finds: Find[] = [];
  for (const stretch of stretches) {
    if (!stretch.found || known.values[stretch.found.cell]) continue;
    const { cell, on, helped } = stretch.found;
    const digit = right[cell]!;
    const step = derive(tutor, known, markOf(cell, digit));
    const lesson = reviewer.lessonOf(step && reviewer.credited(step));
    known.place(cell, digit);
    finds.push({ ...stretch.to, cell, spent: lengthOf(stretch), helped, lesson });
    if (!step && !helped)
      moments.push({ kind: "leap", ...stretch.to, cell, digit, opening: reviewer.openingOn(on) });
  }

  const long = Math.max(LONG_MS, TIMES_USUAL * medianOf(stretches.map(lengthOf)));
  const isLong = (one: Stretch) => lengthOf(one) >= (one.found ? long : LONG_MS);
  for (const stretch of stretches.filter(isLong)) {
    const { position, ...instant } = stretch.studied;
    const withSlip = position.digits.some((digit, cell) => digit && digit !== right[cell]);
    const opening = reviewer.openingOn(stretch.studied);
    moments.push({ kind: "pause", ...instant, length: lengthOf(stretch), withSlip, opening });
  }
  for (const { on, ...slip } of slips) moments.push({ ...slip, opening: reviewer.openingOn(on) });
  for (const board of hints) {
    const { entries, ms, withSlip } = board;
    moments.push({ kind: "hint", entries, ms, withSlip, opening: reviewer.openingOn(board) });
  }
  moments.sort(
    (a, b) => a.entries - b.entries || Number(a.kind === "pause") - Number(b.kind === "pause"),
  );

  const hardest = reviewer.lessonOf(reviewer.hardest);
  const stop = stretches.find(({ found }) => !found);
  const stoppedAt = stop && (reviewer.openingOn(stop.studied)?.lesson ?? hardest);
  return { solution, hardest, finds, moments, next: adviceOn(moments, hardest, stoppedAt) };
}
