// The part of the worker that knows every rule. It loads with the first puzzle that is not classic.
export { open } from "ninedots-sudoku/engine";
export { generateKind } from "ninedots-sudoku/generator";
