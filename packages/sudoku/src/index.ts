export { Board } from "./board/board.ts";
export { CellValue } from "./board/cell-value.ts";
export { InvalidPuzzleError, InvalidValueError, LockedCellError } from "./board/errors.ts";
export type { Puzzle } from "./board/puzzle.ts";
export { Validator, type Conflict } from "./board/validator.ts";
export type { Chunk } from "./formats/decoder.ts";
export type { Entry } from "./formats/entry.ts";
export { ParseError, type ParseErrorCode } from "./formats/parse-error.ts";
export { Parser } from "./formats/parser.ts";
export type { Progress } from "./formats/progress.ts";
export { PuzzleReader } from "./formats/reader.ts";
export { FORMATS, layoutOf, write, type Format, type Layout } from "./formats/write.ts";
export { countSolutions, findSolutions, solve, solveBatch } from "./solver/solve.ts";
export type { BatchOptions, BatchResult } from "./solver/solver.ts";

export { generate, GenerateError } from "./generator/generate.ts";
export type { Generated, GenerateOptions } from "./generator/generate.ts";
export { fitsLevel, levelOf, LEVELS, type Level } from "./generator/levels.ts";
export { SYMMETRIES, type Symmetry } from "./generator/symmetry.ts";
export { findPractice, type Practice } from "./generator/practice.ts";

export { findSteps } from "./logic/find-steps.ts";
export { hint, type Hint } from "./logic/hint.ts";
export { applyStep, candidatesOf, type PlainPosition, type Position } from "./logic/position.ts";
export { explain, rate, type Rating } from "./logic/rate.ts";
export type { Candidate, CandidateRole, CellRole, Inference, Link } from "./logic/step.ts";
export type { Step, UnitRole, Variant } from "./logic/step.ts";
export { TECHNIQUES, type Technique, type TechniqueInfo } from "./logic/techniques.ts";
export { NoUniqueSolutionError } from "./logic/unique-solution.ts";
