// A renban: the cells hold consecutive digits, each once, in any order.
import type { ClueKind } from "./kind.ts";
import { filledOf } from "./sums.ts";
import { band, WHITE } from "./look.ts";

/** A line that closes or forks comes back to a cell, which still counts once. */
export const onRenban = (cells: readonly number[]): number[] => [...new Set(cells)];

export const renban: ClueKind = {
  letter: "R",
  form: "line",
  keeps: "order",
  areas: ({ cells }) => [{ kind: "renban", cells: onRenban(cells) }],
  giveTo: (kernel, { cells }) => kernel.addRun(onRenban(cells)),
  brokenAt(digits, { cells }) {
    const { length } = onRenban(cells);
    const filled = filledOf(cells, digits);
    const isTooFar = (cell: number) => (other: number) =>
      Math.abs(digits[cell]! - digits[other]!) >= length;
    return filled.filter((cell) => filled.some(isTooFar(cell)));
  },
  look: band((brush, line) => [
    brush.line(line, "#e2aef5", 25),
    brush.line(line, WHITE, 9, [0.01, 19.99]),
  ]),
};
