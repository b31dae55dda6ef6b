// Each cell holds one of some digits: odd ones, even ones, or pencil marks that the setter gives.
import type { ClueKind } from "./kind.ts";
import { filledOf } from "./sums.ts";

export const oneOf: ClueKind = {
  letter: "O",
  form: "group",
  digits: { repeat: false },
  keeps: "order",
  giveTo: (kernel, { cells, digits }) => cells.forEach((cell) => kernel.addChoice(cell, digits)),
  brokenAt: (digits, { cells, digits: listed }) =>
    filledOf(cells, digits).filter((cell) => !listed.includes(digits[cell]!)),
};
