// Each cell holds one of some digits: odd ones, even ones, or pencil marks that the setter gives.
import type { ClueKind } from "./kind.ts";
import { filledOf } from "./sums.ts";
import { lineOf } from "../../geometry/digits.ts";
import { rectangle } from "../../geometry/figures.ts";
import { centreOf, disc, PALE, phraseOf } from "./look.ts";

/** Whether the digits are all the odd ones, or all the even ones. */
export function parityOf(digits: readonly number[], size: number): "odd" | "even" | undefined {
  const areAll = (rest: number) =>
    digits.length === (size + rest) >> 1 && digits.every((digit) => digit % 2 === rest);
  return areAll(1) ? "odd" : areAll(0) ? "even" : undefined;
}

export const oneOf: ClueKind = {
  letter: "O",
  form: "group",
  digits: { repeat: false },
  keeps: "order",
  giveTo: (kernel, { cells, digits }) => cells.forEach((cell) => kernel.addChoice(cell, digits)),
  brokenAt: (digits, { cells, digits: listed }) =>
    filledOf(cells, digits).filter((cell) => !listed.includes(digits[cell]!)),
  look: {
    layer: "tube",
    room: ({ digits }, { size }) => (parityOf(digits, size) ? {} : { notes: [0.27, 0.13, 0.05] }),
    draw: (brush, { cells, digits }, { size }) =>
      cells.flatMap((cell) => {
        const [[x, y], parity] = [centreOf(cell, size), parityOf(digits, size)];
        if (parity === "odd") return [brush.fill(disc([x, y], 34), PALE)];
        if (parity) return [brush.fill(rectangle(x - 33, y - 33, 66, 66), PALE)];
        // Along the top, where they leave room for the player's own notes.
        const marks = lineOf([...digits].sort((a, b) => a - b));
        return brush.write(marks, [x, y - 34], Math.min(25, 150 / marks.length));
      }),
    phrase: ({ digits }, _, { size }) =>
      phraseOf(parityOf(digits, size) ?? "one-of", { digits: digits.join(" ") }),
  },
};
