export { InvalidInputsError, InvalidSetupError, type InputsFault } from "./errors.ts";
export { createGame, step } from "./game.ts";
export { ghostCount, ghostSpeed, mazeFor, stageLabel } from "./levels.ts";
export { MAZE_HEIGHT, MAZE_WIDTH, type Maze } from "./mazes.ts";
export { offlineSeed } from "./offline-seed.ts";
export {
  advance,
  checkInputs,
  replay,
  stepAndRecord,
  type ReplayResult,
  type Run,
} from "./replay.ts";
export {
  BIRTH_TICKS,
  MAX_INPUTS,
  MAX_LIVES,
  MAX_TICKS,
  PHASE_TICKS,
  TICKS_PER_SECOND,
  TILE,
} from "./rules.ts";
export {
  DOT,
  EMPTY,
  PELLET,
  type Actor,
  type Direction,
  type Fruit,
  type Game,
  type GameEvent,
  type Ghost,
  type GhostMode,
  type Grave,
  type Input,
  type Pacman,
  type Phase,
  type Point,
  type Setup,
} from "./state.ts";
export { CLASSIC_RULES, knowsRules, RULES_VERSION } from "./versions.ts";
