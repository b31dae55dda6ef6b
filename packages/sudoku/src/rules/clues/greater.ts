// A greater-than sign: the first of two cells is the greater.
import type { ClueKind } from "./kind.ts";
import { isLess } from "./thermo.ts";

export const greater: ClueKind = {
  letter: "G",
  form: "pair",
  directed: true,
  keeps: "order",
  reversed: (cells) => [...cells].reverse(),
  pairs: ({ cells }, _, take) => take(cells[1]!, cells[0]!, isLess),
};
