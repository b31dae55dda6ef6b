// An X joins digits that add up to 10, and a V those that add up to 5.
import { allMarked, pairMark } from "./pairs.ts";
import { BLACK, disc, edgeMark, WHITE } from "./look.ts";

/** Drawn with strokes, so that a thumbnail has it too. */
const letter = (strokes: string) =>
  edgeMark((brush, [x, y]) => [
    brush.fill(disc([x, y], 16), WHITE),
    brush.line(`M${x} ${y}${strokes}`, BLACK, 4),
  ]);

export const x = /* @__PURE__ */ pairMark(
  "X",
  "values",
  (first, second) => first + second === 10,
  letter("m-8-10l16 20m0-20l-16 20"),
);
export const v = /* @__PURE__ */ pairMark(
  "V",
  "values",
  (first, second) => first + second === 5,
  letter("m-9-10l9 20l9-20"),
);

export const allXv = /* @__PURE__ */ allMarked(
  "Y",
  ["x", "v"],
  (first, second) => first + second !== 10 && first + second !== 5,
);
