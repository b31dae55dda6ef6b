// The rules of playing a Sudoku, shared by the web app and the server.
export { membersOf as digitsIn } from "../logic/bits.ts";
export {
  addsTo,
  AIDS,
  endingOf,
  GAME_VERSION,
  isDeleted,
  mergeGames,
  withAid,
  withMoves,
} from "./game.ts";
export type { Aid, Author, Game } from "./game.ts";
export { gesturesBetween, moveFor, type Gesture } from "./gestures.ts";
export { lastOf, redoFor, undoFor, type Entry, type Move } from "./log.ts";
export { finishIfSolved, MAX_MOVES, movesFor, play, positionOf, sinceMistake } from "./play.ts";
export { applyMove, looksSame, startOf, type BoardMove, type Position } from "./position.ts";
export { bitOf, blanksIn, candidatesAt, conflictsIn, digitsOf, isSolved } from "./shape.ts";
export { lineOf, maskOf } from "./shape.ts";
export { asVersion1, upgradeGame, withVersion1, type GameV1, type MoveV1 } from "./version-1.ts";
