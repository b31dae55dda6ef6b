// The rules of playing a Sudoku, shared by the web app and the server.
export { membersOf as digitsIn } from "../logic/bits.ts";
export { needsCandidates, setName } from "../logic/step.ts";
export { notesGrid } from "./notes-grid.ts";
export { noteAuthorsIn, noteKey, type Placed, placedIn, thinned } from "./authors.ts";
export {
  addsTo,
  AIDS,
  CLASSIC_VERSION,
  endingOf,
  GAME_VERSION,
  isDeleted,
  mergeGames,
  versionFor,
  withAid,
  withMoves,
} from "./game.ts";
export type { Aid, Author, Game, Origin } from "./game.ts";
export { disguise } from "./disguise.ts";
export { combinationMasks } from "./combinations.ts";
export { cellLines, diagonalLines, outlineOf, regionLines } from "./outline.ts";
export { gesturesBetween, moveFor, type Gesture } from "./gestures.ts";
export { lastOf, redoFor, undoFor, type Entry, type Move } from "./log.ts";
export { finishIfSolved, MAX_MOVES, movesFor, play, positionOf, sinceMistake } from "./play.ts";
export { applyMove, looksSame, startOf, type BoardMove, type Position } from "./position.ts";
export { afterFind, isDue, mergeLearning, partsDone, returnOf } from "./learning.ts";
export { type Learning, TO_FIND, UNLEARNED } from "./learning.ts";
export { lessonFor, lessonNamed, LESSONS, practises } from "./lessons.ts";
export type { Chapter, Lesson, LessonId } from "./lessons.ts";
export { type Mark, MAX_MARKS, type Spot, spotsOf } from "./markup.ts";
export { LINK } from "./play.ts";
export { hintsIn, placedBy, progressOf, type Progress } from "./progress.ts";
export { bitOf, blanksIn, candidatesAt, conflictsIn, digitsOf, isSolved } from "./shape.ts";
export { CLASSIC, lineOf, maskOf, puzzleOf, type Shape, shapeOf, unitsOf } from "./shape.ts";
export { KIND, type Kind, kindOf, KINDS, VARIANT_KINDS, VARIANT_LEVELS } from "./kinds.ts";
export type { VariantKind, VariantLevel } from "./kinds.ts";
export { boxesOf, givensOf, isClassic, textOf, variantOf } from "./puzzle-text.ts";
export type { Cage, Size, Variant } from "./puzzle-text.ts";
export { asVersion1, upgradeGame, withVersion1, type GameV1, type MoveV1 } from "./version-1.ts";
export { InvalidVariantError, isPuzzleText, SIZES, validate } from "./variant.ts";
