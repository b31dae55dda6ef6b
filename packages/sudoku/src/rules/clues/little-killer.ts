// A little killer: the cells of a diagonal add up to the value outside the first, and may repeat.
import type { ClueKind, WholeClue } from "./kind.ts";
import { cannotAgree, exactly, filledOf, reachOf } from "./sums.ts";
import type { Point } from "../../geometry/outline.ts";
import { slantOf } from "./slant.ts";
import { barbs, BLACK, centreOf, marginsFor, through, withCells } from "./look.ts";

/** The middle of the cell that would come before its first. */
export function outsideOf({ cells }: WholeClue, size: number): Point {
  const [[down, right], [x, y]] = [slantOf(cells, size)!, centreOf(cells[0]!, size)];
  return [x - 100 * right, y - 100 * down];
}

export const littleKiller: ClueKind = {
  letter: "L",
  form: "diagonal",
  value: { least: 1 },
  keeps: "values",
  giveTo: (kernel, { cells, value }) => kernel.addSum(cells, value),
  brokenAt: (digits, { cells, value }, { size }) =>
    cannotAgree([reachOf(cells, digits, size), exactly(value)]) ? filledOf(cells, digits) : [],
  look: {
    layer: "mark",
    room: (clue, { size }) => ({ margins: marginsFor(outsideOf(clue, size), size) }),
    draw(brush, clue, { size, clues }) {
      const [down, right] = slantOf(clue.cells, size)!;
      const [x, y] = outsideOf(clue, size);
      const along = (far: number): Point => [x + right * far, y + down * far];
      const isShared = clues.some(
        (other) =>
          other !== clue && other.rule === clue.rule && `${outsideOf(other, size)}` === `${[x, y]}`,
      );
      // Two that start at one place each lean towards their own arrow.
      const isBeside = x < 0 || x > 100 * size;
      const number: Point = !isShared
        ? [x, y]
        : isBeside
          ? [x, y + 17 * down]
          : [x + 23 * right, y];
      const arrow = through([along(26), along(43)]) + barbs([x, y], along(43), 8);
      return [
        brush.line(arrow, BLACK, 3.5),
        ...brush.write(`${clue.value}`, number, isShared ? 32 : 42),
      ];
    },
    phrase: withCells,
  },
};
