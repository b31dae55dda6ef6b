import { InvalidPuzzleError } from "../board/errors.ts";
import { PEERS } from "../board/geometry.ts";
import type { Puzzle } from "../board/puzzle.ts";
import { toStep } from "./finding.ts";
import { LADDER } from "./ladder.ts";
import { gridOf, type Position, readPosition } from "./position.ts";
import type { Step } from "./step.ts";
import type { Technique } from "./techniques.ts";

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

/**
 * Every instance of a technique in a position, whether or not something easier is there. Chains
 * are too many to list: of those, it gives the best of their family if that is the technique asked for.
 */
export function findSteps(position: Position | Puzzle, technique: Technique): Step[] {
  const rung = LADDER.find(([name]) => name === (RUNG_OF[technique] ?? technique));
  if (!rung) throw new RangeError(`There is no technique "${technique}"; see TECHNIQUES`);
  const read = readPosition(position);
  const { values } = read;
  if (values.some((digit, cell) => digit && PEERS[cell]!.some((peer) => values[peer] === digit))) {
    throw new InvalidPuzzleError("A digit appears twice in a row, column or box of this position");
  }
  const grid = gridOf(read);
  // Anything at all follows from a cell that has no candidate left.
  if (values.some((digit, cell) => !digit && grid.count(cell) === 0)) return [];
  return rung[1](grid, Infinity)
    .filter((finding) => finding.technique === technique)
    .map(toStep);
}
