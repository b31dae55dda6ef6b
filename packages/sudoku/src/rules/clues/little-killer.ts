// A little killer: the cells of a diagonal add up to the value outside the first, and may repeat.
import type { ClueKind } from "./kind.ts";
import { cannotAgree, exactly, filledOf, reachOf } from "./sums.ts";

export const littleKiller: ClueKind = {
  letter: "L",
  form: "diagonal",
  value: { least: 1 },
  keeps: "values",
  giveTo: (kernel, { cells, value }) => kernel.addSum(cells, value),
  brokenAt: (digits, { cells, value }, { size }) =>
    cannotAgree([reachOf(cells, digits, size), exactly(value)]) ? filledOf(cells, digits) : [],
};
