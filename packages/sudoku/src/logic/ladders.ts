import type { Finding } from "./finding.ts";
import type { Grid } from "./grid.ts";
import { nextFinding } from "../engine/rating-ladder.ts";
import { nextTaught } from "../engine/teaching-ladder.ts";

export const LADDERS = ["rating", "teaching"] as const;
export type Ladder = (typeof LADDERS)[number];

export interface LadderOptions {
  /** `rating`, the default, is the order that ratings rest on. `teaching` is a person's. */
  ladder?: Ladder;
}

/** `puzzles.map(explain)` passes an index for the options, which is taken as none. */
export function isTeaching(options: LadderOptions | undefined): boolean {
  const ladder = options?.ladder ?? "rating";
  if (!LADDERS.includes(ladder)) {
    throw new RangeError(`There is no ladder "${ladder}"; choose ${LADDERS.join(" or ")}`);
  }
  return ladder === "teaching";
}

export const climberOf = (
  options: LadderOptions | undefined,
): ((grid: Grid, givens: Uint8Array) => Finding | undefined) =>
  isTeaching(options) ? nextTaught : (grid) => nextFinding(grid);
