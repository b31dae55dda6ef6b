// A thermometer: the digits rise from the first cell, its bulb.
import type { ClueKind } from "./kind.ts";
import { along } from "./pairs.ts";
import { centresOf, disc, PALE, through, withCells } from "./look.ts";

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
  look: {
    layer: "tube",
    draw(brush, { cells }, { size }) {
      const points = centresOf(cells, size);
      return [brush.line(through(points), PALE, 30), brush.fill(disc(points[0]!, 40), PALE)];
    },
    phrase: withCells,
  },
};
