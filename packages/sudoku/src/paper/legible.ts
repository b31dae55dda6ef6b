// How small things may be on paper, in points. The lines, the type and the binding's margin
// are what Amazon KDP's paperback guidelines ask for.
import { extentOf } from "../geometry/extent.ts";
import type { Figure } from "../geometry/figures.ts";
import type { Shape } from "../geometry/shape.ts";

export const LEAST_TYPE = 7;
export const LEAST_LINE = 0.75;

/** In hundredths of a cell: a cage's sum as it usually is, and at the most that its corner holds. */
export const SUM_TYPE = { usual: 25, most: 30 };

/** A setter's smallest figures may not ask for a larger grid than this, which A5 still holds. */
const LARGEST_GRID = 330;

const smallestIn = (figures: readonly Figure[]): number =>
  figures.reduce((least, figure) => {
    if ("d" in figure) return least;
    return Math.min(
      least,
      "text" in figure ? figure.size : figure.scale * smallestIn(figure.figures),
    );
  }, Infinity);

function cellForClues(shape: Shape): number {
  const inks = { paint: String, thinnest: 0 };
  const smallest = smallestIn(
    shape.rules.flatMap((rule) => rule.draw({ under: inks, over: inks })),
  );
  return Math.min(LEAST_TYPE / smallest, LARGEST_GRID / extentOf(shape).span);
}

/** The side of the smallest cell that can be read or, unless it is `solved`, written in. */
export function leastCell(shape: Shape, largePrint: boolean, solved: boolean): number {
  const forSums = shape.rules.some(({ name }) => name === "cages")
    ? (LEAST_TYPE * 100) / SUM_TYPE.most
    : 0;
  const forClues = cellForClues(shape);
  // Large print's digits are then over 16 points.
  if (largePrint) return Math.max(22, forSums * 1.5, forClues);
  return Math.max(solved ? 11 : 14, forSums, forClues);
}

/** A thicker book hides more of each page in its binding: 3/8 of an inch, and 1/8 more beyond each of these. */
const THICKER_BEYOND = [150, 300, 500, 700];

export const leastInnerMargin = (pages: number): number =>
  27 + 9 * THICKER_BEYOND.filter((most) => pages > most).length;
