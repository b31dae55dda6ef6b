// A quadruple: four cells around a corner hold all of its digits, a repeated one as often as it is listed.
import type { ClueKind } from "./kind.ts";
import { filledOf } from "./sums.ts";

export const quadruple: ClueKind = {
  letter: "Q",
  form: "corner",
  digits: { repeat: true },
  keeps: "order",
  giveTo: (kernel, { cells, digits }) => kernel.addHolding(cells, digits),
  brokenAt(digits, { cells, digits: listed }) {
    const missing = [...listed];
    const spare = filledOf(cells, digits).filter((cell) => {
      const at = missing.indexOf(digits[cell]!);
      if (at >= 0) missing.splice(at, 1);
      return at < 0;
    });
    return spare.length > cells.length - listed.length ? spare : [];
  },
};
