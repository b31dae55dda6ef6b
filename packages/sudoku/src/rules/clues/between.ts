// A between line: the inner cells lie strictly between the first and the last, in their circles.
import type { ClueKind } from "./kind.ts";
import { filledOf } from "./sums.ts";
import { centresOf, disc, RING, SLATE, through, towards, withCells } from "./look.ts";

export const between: ClueKind = {
  letter: "B",
  form: "line",
  keeps: "order",
  giveTo: (kernel, { cells }) => kernel.addBetween(cells[0]!, cells.at(-1)!, cells.slice(1, -1)),
  brokenAt(digits, { cells }) {
    const ends = filledOf([cells[0]!, cells.at(-1)!], digits);
    const inner = filledOf(cells.slice(1, -1), digits);
    const sidesOf = (cell: number) => ends.map((end) => Math.sign(digits[cell]! - digits[end]!));
    const outside = inner.filter((cell) => {
      const [first, last] = sidesOf(cell);
      return first === 0 || last === 0 || (last !== undefined && first === last);
    });
    if (outside.length > 0) return [...ends, ...outside];
    // With one end known, all must lie on the same side of it.
    return new Set(inner.map((cell) => sidesOf(cell)[0])).size > 1 ? [...ends, ...inner] : [];
  },
  look: {
    layer: "line",
    draw(brush, { cells }, { size }) {
      const points = centresOf(cells, size);
      const [first, last] = [points[0]!, points.at(-1)!];
      const line = [
        towards(first, points[1]!, RING),
        ...points.slice(1, -1),
        towards(last, points.at(-2)!, RING),
      ];
      return [brush.line(disc(first, RING) + disc(last, RING) + through(line), SLATE, 4)];
    },
    phrase: withCells,
  },
};
