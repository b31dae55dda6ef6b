// All that an easy classic puzzle needs of the engine.
export { PatientSearch } from "ninedots-sudoku/engine";
export { generateIfBasic } from "ninedots-sudoku/generator";
