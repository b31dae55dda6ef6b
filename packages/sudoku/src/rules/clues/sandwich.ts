// A sandwich: in a row or column, the digits between 1 and the highest add up to the value.
import type { ClueKind } from "./kind.ts";
import { cannotAgree, exactly, filledOf, reachOf } from "./sums.ts";

export const sandwich: ClueKind = {
  letter: "C",
  form: "across",
  value: { least: 0 },
  keeps: "values",
  giveTo: (kernel, { cells, value }) => kernel.addSandwich(cells, value),
  brokenAt(digits, { cells, value }, { size }) {
    const crusts = [1, size].map((crust) => cells.findIndex((cell) => digits[cell] === crust));
    const [from, to] = [Math.min(...crusts), Math.max(...crusts)];
    if (from < 0) return [];
    const filling = reachOf(cells.slice(from + 1, to), digits, size);
    return cannotAgree([filling, exactly(value)])
      ? filledOf(cells.slice(from, to + 1), digits)
      : [];
  },
};
