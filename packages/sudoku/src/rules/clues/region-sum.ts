// A region sum line: each stretch of it within one box or region has the same sum.
import type { ClueKind, Setting } from "./kind.ts";
import { cannotAgree, filledOf, reachOf } from "./sums.ts";
import { band, WHITE } from "./look.ts";

/** A line that ends where it began is a loop, whose last stretch runs on into its first. */
export function stretchesOf(cells: readonly number[], { regionOf }: Setting): number[][] {
  const stretches: number[][] = [];
  cells.forEach((cell, at) => {
    if (at > 0 && regionOf(cell) === regionOf(cells[at - 1]!)) stretches.at(-1)!.push(cell);
    else stretches.push([cell]);
  });
  if (cells[0] === cells.at(-1) && stretches.length > 1)
    stretches[0]!.unshift(...stretches.pop()!.slice(0, -1));
  return stretches;
}

export const regionSum: ClueKind = {
  letter: "S",
  form: "line",
  keeps: "values",
  giveTo: (kernel, { cells }, setting) => kernel.addEqualSums(stretchesOf(cells, setting)),
  brokenAt(digits, { cells }, setting) {
    const reaches = stretchesOf(cells, setting).map((own) => reachOf(own, digits, setting.size));
    return cannotAgree(reaches) ? filledOf(cells, digits) : [];
  },
  look: band((brush, line) => [brush.line(line, "#7cc4f5", 23), brush.line(line, WHITE, 9)]),
};
