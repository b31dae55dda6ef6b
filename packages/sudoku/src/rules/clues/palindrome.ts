// A palindrome: the line reads the same from both ends.
import type { ClueKind } from "./kind.ts";
import { band } from "./look.ts";

const isSame = (first: number, second: number) => first === second;

export const palindrome: ClueKind = {
  letter: "P",
  form: "line",
  keeps: "nothing",
  pairs({ cells }, _, take) {
    for (let at = 0; 2 * at + 1 < cells.length; at++) take(cells[at]!, cells.at(-1 - at)!, isSame);
  },
  look: band((brush, line) => [brush.line(line, "#bdbdc2", 14, [12, 21.33])]),
};
