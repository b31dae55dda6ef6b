// The course and the review of a game, for puzzles of any kind. The table of lessons is in `game`.
export type { Advice } from "./advice.ts";
export { exampleOf, type Exercise, practiceOf, puzzleFor } from "./exercises.ts";
export { type Find, type Moment, type Opening, review, type Review } from "./review.ts";
export type { Sketch } from "./sketch.ts";
export { SKETCHES } from "./sketches.ts";
export { type Strength, strengthsIn } from "./strengths.ts";
export { Tutor } from "./tutor.ts";
