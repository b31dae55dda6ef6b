// Kropki dots. A white one joins digits that differ by 1, and a black one a digit and its double.
import { allMarked, pairMark } from "./pairs.ts";

export const areConsecutive = (first: number, second: number) => Math.abs(first - second) === 1;
const isDouble = (first: number, second: number) => first === 2 * second || second === 2 * first;

export const whiteDot = /* @__PURE__ */ pairMark("H", "order", areConsecutive);
export const blackDot = /* @__PURE__ */ pairMark("J", "values", isDouble);

export const allDots = /* @__PURE__ */ allMarked(
  "U",
  ["white-dot", "black-dot"],
  (first, second) => !areConsecutive(first, second) && !isDouble(first, second),
);
