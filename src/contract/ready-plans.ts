// The plans that a leader can start in one go. Each week has a lesson, puzzles, or both.
import type { LessonId } from "ninedots-sudoku/game";
import { type Rung, stepOf } from "./ladder.ts";

const lesson = (technique: LessonId) => ({ lesson: { technique, count: 3 } });

function puzzles(rung: Rung, count: number) {
  const { kind, level, pictures } = stepOf(rung);
  return { puzzles: { kind, level, count }, disguised: true, ...(pictures && { pictures }) };
}

export const READY_PLANS = {
  firstSteps: [
    [lesson("rules"), puzzles("4x4-easy", 2)],
    [puzzles("4x4-easy", 4)],
    [lesson("sees"), puzzles("4x4-medium", 2)],
    [puzzles("4x4-medium", 4)],
    [puzzles("4x4-hard", 3)],
    [puzzles("4x4-hard", 4)],
    [puzzles("6x6-easy", 2)],
    [puzzles("6x6-easy", 3)],
    [lesson("candidates"), puzzles("6x6-easy", 3)],
    [puzzles("6x6-medium", 2)],
  ],
  toNine: [
    [puzzles("6x6-easy", 3)],
    [lesson("candidates"), puzzles("6x6-easy", 3)],
    [puzzles("6x6-medium", 2)],
    [puzzles("6x6-medium", 3)],
    [lesson("last-value"), puzzles("classic-beginner", 1)],
    [lesson("hidden-single-box"), puzzles("classic-beginner", 1)],
    [puzzles("classic-beginner", 2)],
    [puzzles("classic-beginner", 3)],
    [lesson("hidden-single-line"), puzzles("classic-easy", 1)],
    [puzzles("classic-easy", 2)],
  ],
  techniques: [
    [lesson("hidden-single-box"), puzzles("classic-beginner", 2)],
    [lesson("hidden-single-line"), puzzles("classic-easy", 2)],
    [lesson("naked-single"), puzzles("classic-easy", 2)],
    [lesson("direct-pointing"), puzzles("classic-easy", 2)],
    [lesson("direct-claiming"), puzzles("classic-easy", 2)],
    [lesson("direct-hidden-pair"), puzzles("classic-easy", 2)],
    [lesson("pointing"), puzzles("classic-medium", 1)],
    [lesson("claiming"), puzzles("classic-medium", 1)],
    [lesson("naked-pair"), puzzles("classic-medium", 2)],
    [lesson("hidden-pair"), puzzles("classic-medium", 2)],
  ],
};

export type ReadyPlan = keyof typeof READY_PLANS;
