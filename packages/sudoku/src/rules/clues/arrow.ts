// An arrow: the first cell, in its circle, is the sum of the others, which may repeat.
import type { ClueKind } from "./kind.ts";
import { cannotAgree, filledOf, reachOf } from "./sums.ts";

export const arrow: ClueKind = {
  letter: "A",
  form: "line",
  directed: true,
  keeps: "values",
  giveTo: (kernel, { cells }) => kernel.addSum(cells.slice(1), 0, cells.slice(0, 1)),
  brokenAt(digits, { cells }, { size }) {
    const sides = [cells.slice(0, 1), cells.slice(1)].map((side) => reachOf(side, digits, size));
    return cannotAgree(sides) ? filledOf(cells, digits) : [];
  },
};
