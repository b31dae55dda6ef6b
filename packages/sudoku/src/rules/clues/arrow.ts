// An arrow: the first cell, in its circle, is the sum of the others, which may repeat.
import type { ClueKind } from "./kind.ts";
import { cannotAgree, filledOf, reachOf } from "./sums.ts";
import type { Point } from "../../geometry/outline.ts";
import {
  barbs,
  centresOf,
  disc,
  namesOf,
  phraseOf,
  RING,
  SLATE,
  through,
  towards,
} from "./look.ts";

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
  look: {
    layer: "line",
    draw(brush, { cells }, { size }) {
      const [circle, ...shaft] = centresOf(cells, size) as [Point, ...Point[]];
      const before = shaft.at(-2) ?? circle;
      // The head lies beyond the middle of its cell, clear of the digit.
      const tip = towards(shaft.at(-1)!, before, -22);
      const line = through([towards(circle, shaft[0]!, RING), ...shaft, tip]);
      return [brush.line(disc(circle, RING) + line + barbs(before, tip, 14), SLATE, 4)];
    },
    phrase: ({ cells }, _, { size }) =>
      phraseOf("arrow", {
        circle: namesOf(cells.slice(0, 1), size),
        cells: namesOf(cells.slice(1), size),
      }),
  },
};
