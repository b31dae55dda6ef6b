// Sudoku of other sizes and with further rules. It is an entry of its own, so that classic Sudoku
// carries none of its weight.
export { InvalidPuzzleError } from "../puzzle/errors.ts";
export { VARIANT_KINDS as KINDS, VARIANT_LEVELS as LEVELS } from "../puzzle/kinds.ts";
export type { VariantKind as Kind, VariantLevel as Level } from "../puzzle/kinds.ts";
export type { Cage, Size, Variant } from "../puzzle/sudoku.ts";
export { GenerateError } from "../generator/generate.ts";
export { NoUniqueSolutionError } from "../engine/problem.ts";

export { InvalidVariantError, readText, validate } from "../puzzle/variant.ts";
export { countSolutions, findSolutions, solve } from "../solver/variants/solve.ts";
export { SearchLimitError, type SearchOptions } from "../solver/variants/solver.ts";

export { generate, type Generated, type GenerateOptions } from "../generator/variant-generate.ts";
export { type SvgOptions, toSvg } from "../paper/variant.ts";
export { type PagesOptions, type PrintedPuzzle, toPages } from "../paper/to-pages.ts";
export { canonical } from "../canonical/variant.ts";
export { fitsLevel, levelOf } from "./generator/levels.ts";

export { ParseError } from "../formats/parse-error.ts";
export { textOf } from "../puzzle/sudoku.ts";
export { VariantReader } from "./formats/reader.ts";

export { combinations } from "./combinations.ts";
export { applyStep, candidatesOf, hint } from "./logic/hint.ts";
export type { Hint, PlainPosition, Position } from "./logic/hint.ts";
export { explain, rate, type Rating } from "./logic/rate.ts";
export type { Step, Technique } from "./logic/techniques.ts";
