// A greater-than sign: the first of two cells is the greater.
import type { ClueKind } from "./kind.ts";
import { isLess } from "./thermo.ts";
import { barbs, BLACK, edgeMark, namesOf, phraseOf, towards, WHITE } from "./look.ts";

export const greater: ClueKind = {
  letter: "G",
  form: "pair",
  directed: true,
  keeps: "order",
  reversed: (cells) => [...cells].reverse(),
  pairs: ({ cells }, _, take) => take(cells[1]!, cells[0]!, isLess),
  look: {
    ...edgeMark((brush, at, smaller) => {
      const sign = barbs(at, towards(at, smaller, 6), 12);
      return [brush.line(sign, WHITE, 13), brush.line(sign, BLACK, 4.5)];
    }),
    phrase: ({ cells: [greater, smaller] }, cell, { size }) =>
      phraseOf(cell === greater ? "greater" : "smaller", {
        cells: namesOf([cell === greater ? smaller! : greater!], size),
      }),
  },
};
