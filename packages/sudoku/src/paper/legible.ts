// How small things may be on paper, in points. The lines, the type and the binding's margin
// are what Amazon KDP's paperback guidelines ask for.
import type { Shape } from "../geometry/shape.ts";

export const LEAST_TYPE = 7;
export const LEAST_LINE = 0.75;

/** In hundredths of a cell: a cage's sum as it usually is, and at the most that its corner holds. */
export const SUM_TYPE = { usual: 25, most: 30 };

/** The side of the smallest cell that can be read or, unless it is `solved`, written in. */
export function leastCell({ cages }: Shape, largePrint: boolean, solved: boolean): number {
  const forSums = cages.length > 0 ? (LEAST_TYPE * 100) / SUM_TYPE.most : 0;
  // Large print's digits are then over 16 points.
  if (largePrint) return Math.max(22, forSums * 1.5);
  return Math.max(solved ? 11 : 14, forSums);
}

/** A thicker book hides more of each page in its binding: 3/8 of an inch, and 1/8 more beyond each of these. */
const THICKER_BEYOND = [150, 300, 500, 700];

export const leastInnerMargin = (pages: number): number =>
  27 + 9 * THICKER_BEYOND.filter((most) => pages > most).length;
