export { checkMaze, CORNERS, FEWEST_DOTS, type MazeFault, type MazeProblem } from "./check-maze.ts";
export { InvalidInputsError, InvalidSetupError, type InputsFault } from "./errors.ts";
export { FEATS, replayWithFeats, type Feat } from "./feats.ts";
export { createGame, step } from "./game.ts";
export { generateMaze } from "./generator/generate.ts";
export { ghostCount, ghostSpeed, mazeFor, rowsFor, stageLabel } from "./levels.ts";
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
export { tilesInSight } from "./sight.ts";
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
  type Rows,
  type Setup,
} from "./state.ts";
export {
  MAX_TRIAL_TICKS,
  medalFor,
  MEDALS,
  medalTimes,
  numberOfTrack,
  trialMs,
  trialSetup,
  type Medal,
} from "./trials.ts";
export { CLASSIC_RULES, knowsRules, RULES_VERSION } from "./versions.ts";
