// The engine as the app, the server and the command use it: on a puzzle of any kind, from its text.
export { toCells } from "../board/puzzle.ts";
export { PatientSearch } from "../solver/patient.ts";
export { simdSolver } from "../solver/solver.ts";
export { solutionsOf } from "../solver/variants/solve.ts";
export { type ClueAtFault, clueAtFault } from "./fault.ts";
export { explain, hint } from "./hint.ts";
export { open } from "./open.ts";
export { applyStep, candidatesOf, type OpenPosition, type Position } from "./position.ts";
export { classicProblem, type Problem, settled } from "./problem.ts";
export { rate } from "./rate.ts";
