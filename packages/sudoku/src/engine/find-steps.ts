import { InvalidPuzzleError } from "../puzzle/errors.ts";
import { PEERS } from "../geometry/cells.ts";
import type { Puzzle } from "../board/puzzle.ts";
import { type Finding, toStep } from "../logic/finding.ts";
import type { Grid } from "../logic/grid.ts";
import { LADDER } from "./rating-ladder.ts";
import { isTeaching, type LadderOptions } from "../logic/ladders.ts";
import { gridOf, type Position, readPosition } from "./position.ts";
import type { Step } from "../logic/step.ts";
import { shortestFirst, TEACHING_LADDER } from "./teaching-ladder.ts";
import { Scene } from "../logic/scene.ts";
import type { Technique } from "../logic/techniques.ts";

/** The techniques that are found on the rung of an easier relative. */
const RUNG_OF: Partial<Record<Technique, Technique>> = {
  "hidden-single-line": "hidden-single-box",
  "two-string-kite": "skyscraper",
  "turbot-fish": "skyscraper",
  "grouped-strong-links": "skyscraper",
  "unique-loop": "unique-rectangle",
  "y-cycle": "x-cycle",
  "x-chain": "x-cycle",
  "mixed-cycle": "x-cycle",
  "forcing-chain": "x-cycle",
  "region-forcing-chains": "cell-forcing-chains",
};

type Find = (grid: Grid, givens: Uint8Array) => Finding[];

function onRatingLadder(technique: Technique): Find | undefined {
  const rung = LADDER.find(([name]) => name === (RUNG_OF[technique] ?? technique));
  return rung && ((grid) => rung[1](grid, Infinity));
}

function onTeachingLadder(technique: Technique): Find | undefined {
  const rung = TEACHING_LADDER.find(([names]) => names.includes(technique));
  return rung && ((grid, givens) => shortestFirst(rung[1](new Scene(grid, givens, true))));
}

/**
 * Every instance of a technique in a position, whether or not something easier is there. Chains
 * are too many to list: the teaching ladder gives the shortest for each effect, and the rating
 * ladder the best of their family, if that is the technique asked for. A technique that the chosen
 * ladder lacks is looked for as the other has it.
 */
export function findSteps(
  position: Position | Puzzle,
  technique: Technique,
  options?: LadderOptions,
): Step[] {
  const [rated, taught] = [onRatingLadder(technique), onTeachingLadder(technique)];
  const find = isTeaching(options) ? (taught ?? rated) : (rated ?? taught);
  if (!find) throw new RangeError(`There is no technique "${technique}"; see TECHNIQUES`);
  const read = readPosition(position);
  const { values } = read;
  if (values.some((digit, cell) => digit && PEERS[cell]!.some((peer) => values[peer] === digit))) {
    throw new InvalidPuzzleError("A digit appears twice in a row, column or box of this position");
  }
  const grid = gridOf(read);
  // Anything at all follows from a cell that has no candidate left.
  if (values.some((digit, cell) => !digit && grid.count(cell) === 0)) return [];
  return find(grid, read.givens)
    .filter((finding) => finding.technique === technique)
    .map(toStep);
}
