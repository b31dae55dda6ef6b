// The rules of playing a Sudoku, shared by the web app and the server.
export { membersOf as digitsIn } from "../geometry/bits.ts";
export { needsCandidates, setName } from "../logic/step.ts";
export { notesGrid } from "../geometry/notes-grid.ts";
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
export { cardAt, deckOf, faceOf, seated } from "../puzzle/dealer.ts";
export { disguise } from "../puzzle/disguise.ts";
export { combinationMasks } from "../rules/combinations.ts";
export { gesturesBetween, moveFor, type Gesture } from "./gestures.ts";
export {
  isEnding,
  joinLogs,
  lastActIn,
  lastOf,
  MAX_MS,
  redoFor,
  undoFor,
  type LogEntry,
  type Move,
} from "./log.ts";
export { finishIfSolved, MAX_MOVES, movesFor, play, positionOf, sinceMistake } from "./play.ts";
export { applyMove, looksSame, startOf, type BoardMove, type BoardState } from "./position.ts";
export { afterFind, isDue, mergeLearning, partsDone, returnOf } from "../lessons/learning.ts";
export { type Learning, TO_FIND, UNLEARNED } from "../lessons/learning.ts";
export { lessonFor, lessonNamed, LESSONS, practises } from "../lessons/lessons.ts";
export type { Chapter, Lesson, LessonId } from "../lessons/lessons.ts";
export { puzzleLink, readPuzzleLink } from "./link.ts";
export { CELL_COLOURS, type Mark, MAX_MARKS, type Spot, spotsOf } from "./markup.ts";
export { LINK } from "./play.ts";
export { addToTally, hintsIn, progressOf, type Tally, tallyOf } from "./progress.ts";
export { upgradeGame, type GameV1 } from "./version-1.ts";
export {
  boxesOf,
  cellName,
  columnOf,
  placeOf,
  rowOf,
  type Size,
  SIZES,
} from "../geometry/cells.ts";
export { bitOf, blanksIn, digitsOf, givensOf, lineOf, maskOf } from "../geometry/digits.ts";
export { cellLines, outlineOf, wallsBetween } from "../geometry/outline.ts";
export type { AreaKind, Pens } from "../geometry/rule.ts";
export { CLASSIC, type Shape } from "../geometry/shape.ts";
export { candidatesAt, conflictsIn, isSolved } from "../puzzle/conflicts.ts";
export {
  isClassic,
  KIND,
  KINDS,
  kindWith,
  VARIANT_KINDS,
  VARIANT_LEVELS,
} from "../puzzle/kinds.ts";
export type { Kind, VariantKind, VariantLevel } from "../puzzle/kinds.ts";
export {
  isPuzzleText,
  kindOf,
  puzzleOf,
  shapeOf,
  textOf,
  validate,
  variantOf,
} from "../puzzle/sudoku.ts";
export type { Cage } from "../rules/cages.ts";
export { InvalidVariantError } from "../rules/faults.ts";
export type { Variant } from "../rules/table.ts";
