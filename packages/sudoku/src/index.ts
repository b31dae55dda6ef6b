export { Board } from "./board/board.ts";
export { CellValue } from "./board/cell-value.ts";
export { InvalidPuzzleError, InvalidValueError, LockedCellError } from "./board/errors.ts";
export type { Puzzle } from "./board/puzzle.ts";
export { Validator, type Conflict } from "./board/validator.ts";
export type { Chunk } from "./formats/decoder.ts";
export type { Entry } from "./formats/entry.ts";
export { ParseError, type ParseErrorCode } from "./formats/parse-error.ts";
export { Parser } from "./formats/parser.ts";
export { PuzzleReader } from "./formats/reader.ts";
export { FORMATS, layoutOf, write, type Format, type Layout } from "./formats/write.ts";
export { countSolutions, findSolutions, solve } from "./solver/solve.ts";

export { generate, GenerateError } from "./generator/generate.ts";
export type { Generated, GenerateOptions } from "./generator/generate.ts";
export { LEVELS, type Level } from "./generator/levels.ts";
export { SYMMETRIES, type Symmetry } from "./generator/symmetry.ts";
