// Kropki dots. A white one joins digits that differ by 1, and a black one a digit and its double.
import { allMarked, pairMark } from "./pairs.ts";
import { BLACK, disc, edgeMark, WHITE } from "./look.ts";

export const areConsecutive = (first: number, second: number) => Math.abs(first - second) === 1;
const isDouble = (first: number, second: number) => first === 2 * second || second === 2 * first;

const dot = (colour: string) =>
  edgeMark((brush, at) => [
    brush.fillAlways(disc(at, 11.5), colour),
    brush.line(disc(at, 11.5), BLACK, 2.5),
  ]);

export const whiteDot = /* @__PURE__ */ pairMark("H", "order", areConsecutive, dot(WHITE));
export const blackDot = /* @__PURE__ */ pairMark("J", "values", isDouble, dot(BLACK));

export const allDots = /* @__PURE__ */ allMarked(
  "U",
  ["white-dot", "black-dot"],
  (first, second) => !areConsecutive(first, second) && !isDouble(first, second),
);
