// An X joins digits that add up to 10, and a V those that add up to 5.
import { allMarked, pairMark } from "./pairs.ts";

export const x = /* @__PURE__ */ pairMark("X", "values", (first, second) => first + second === 10);
export const v = /* @__PURE__ */ pairMark("V", "values", (first, second) => first + second === 5);

export const allXv = /* @__PURE__ */ allMarked(
  "Y",
  ["x", "v"],
  (first, second) => first + second !== 10 && first + second !== 5,
);
