// The whole classic engine, for the harder levels and for hints.
export { generate } from "ninedots-sudoku";
export { openClassic } from "../sudoku/engine-orders.ts";
