import { stepOn } from "../logic/finding.ts";
import { Scene } from "../logic/scene.ts";
import type { Technique } from "../logic/techniques.ts";
import { conflictsIn } from "../puzzle/conflicts.ts";
import { InvalidPuzzleError } from "../puzzle/errors.ts";
import { isTeaching, type LadderOptions } from "./hint.ts";
import { type OpenPosition, readPosition } from "./position.ts";
import { shortestFirst, teachingLadderOf } from "./teaching-ladder.ts";

/**
 * Every instance of a technique in a position, whether or not something easier is there. Chains
 * are too many to list: the teaching ladder gives the shortest for each effect, and the rating
 * ladder the best of their family, if that is the technique asked for. A technique that the chosen
 * ladder lacks is looked for as the other has it.
 */
export function findSteps(position: OpenPosition, technique: Technique, options?: LadderOptions) {
  const { puzzle } = position;
  const rated = puzzle.ladder.rungs.find(({ techniques }) => techniques.includes(technique));
  const taught = teachingLadderOf(puzzle).find(({ techniques }) => techniques.includes(technique));
  const isTaught = (isTeaching(options) || !rated) && taught;
  if (!rated && !taught)
    throw new RangeError(`There is no technique "${technique}"; see TECHNIQUES`);
  const { values, grid } = readPosition(position);
  if (conflictsIn([...values], puzzle.shape).length > 0) {
    throw new InvalidPuzzleError("A digit appears twice in a row, column or box of this position");
  }
  // Anything at all follows from a cell that has no candidate left.
  if (values.some((digit, cell) => !digit && grid.count(cell) === 0)) return [];
  const found = isTaught
    ? shortestFirst(taught.find(new Scene(grid, puzzle, "all")))
    : rated!.find(grid, Infinity);
  return found
    .filter((finding) => finding.technique === technique)
    .map((finding) => stepOn(puzzle.shape, finding));
}
