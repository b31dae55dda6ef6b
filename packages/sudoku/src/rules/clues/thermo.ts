// A thermometer: the digits rise from the first cell, its bulb.
import type { ClueKind } from "./kind.ts";
import { along } from "./pairs.ts";

export const isLess = (first: number, second: number) => first < second;

export const thermo: ClueKind = {
  letter: "T",
  form: "line",
  directed: true,
  keeps: "order",
  reversed: (cells) => [...cells].reverse(),
  pairs: ({ cells }, _, take) => along(cells, isLess, take),
  areas: ({ cells }) => [{ kind: "thermo", cells: [...new Set(cells)] }],
  /** Two digits must leave room for the cells between them. */
  brokenAt: (digits, { cells }) =>
    cells.flatMap((low, from) =>
      cells.flatMap((high, to) => {
        const areFilled = from < to && digits[low] && digits[high];
        return areFilled && digits[high]! - digits[low]! < to - from ? [low, high] : [];
      }),
    ),
};
