// `ninedots/sudoku`: classic Sudoku.
export { Board } from "./board/board.ts";
export { CellValue } from "./board/cell-value.ts";
export { InvalidPuzzleError, InvalidValueError, LockedCellError } from "./puzzle/errors.ts";
export type { Puzzle } from "./board/puzzle.ts";
export { Validator, type Conflict } from "./board/validator.ts";
export type { Chunk } from "./formats/parts/decoder.ts";
export type { Entry } from "./formats/parts/entry.ts";
export { ParseError, type ParseErrorCode } from "./formats/parts/parse-error.ts";
export { Parser } from "./formats/parser.ts";
export type { Progress } from "./formats/parts/progress.ts";
export { PuzzleReader } from "./formats/puzzle-reader.ts";
export {
  FORMATS,
  layoutOf,
  write,
  writeProgress,
  type Format,
  type Layout,
} from "./formats/write.ts";
export { countSolutions, findSolutions, solve, solveBatch } from "./solver/solve.ts";
export type { BatchOptions, BatchResult } from "./solver/solver.ts";

export { type Generated, GenerateError } from "./generator/generate.ts";
export { generate, type GenerateOptions } from "./generator/to-order.ts";
export type { PictureOptions as SvgOptions } from "./paper/picture.ts";
export { type PagesOptions, type PrintedPuzzle, toPages } from "./paper/to-pages.ts";
export { type Level, LEVELS } from "./puzzle/kinds.ts";
export { SYMMETRIES, type Symmetry } from "./generator/symmetry.ts";
export { findPractice, type Practice } from "./generator/practice.ts";

export { applyStep, candidatesOf, canonical, explain, findSteps, hint } from "./faces/classic.ts";
export { fitsLevel, type Hint, levelOf, type Position, rate, toSvg } from "./faces/classic.ts";
export { type Ladder, type LadderOptions, LADDERS } from "./engine/hint.ts";
export type { PlainPosition } from "./engine/position.ts";
export type { Rating } from "./engine/rate.ts";
export type { Candidate, CandidateRole, CellRole, Inference, Link } from "./logic/step.ts";
export type { Step, StepVariant as Variant, UnitRole } from "./logic/step.ts";
export { TEACHING_ORDER } from "./engine/teaching-ladder.ts";
export { TECHNIQUES, type Technique, type TechniqueInfo } from "./logic/techniques.ts";
export { NoUniqueSolutionError } from "./puzzle/errors.ts";
