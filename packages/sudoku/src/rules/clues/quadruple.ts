// A quadruple: four cells around a corner hold all of its digits, a repeated one as often as it is listed.
import type { ClueKind } from "./kind.ts";
import { filledOf } from "./sums.ts";
import { lineOf } from "../../geometry/digits.ts";
import { BLACK, centresOf, disc, middleOf, WHITE, withCells } from "./look.ts";

export const quadruple: ClueKind = {
  letter: "Q",
  form: "corner",
  digits: { repeat: true },
  keeps: "order",
  giveTo: (kernel, { cells, digits }) => kernel.addHolding(cells, digits),
  brokenAt(digits, { cells, digits: listed }) {
    const missing = [...listed];
    const spare = filledOf(cells, digits).filter((cell) => {
      const at = missing.indexOf(digits[cell]!);
      if (at >= 0) missing.splice(at, 1);
      return at < 0;
    });
    return spare.length > cells.length - listed.length ? spare : [];
  },
  look: {
    layer: "mark",
    room: () => ({ notes: [0.15, 0.15, 0.15] }),
    draw(brush, { cells, digits }, { size }) {
      const [x, y] = middleOf(centresOf(cells, size));
      const rows = [digits.slice(0, 2), digits.slice(2)].filter(({ length }) => length > 0);
      const middle = (rows.length - 1) / 2;
      return [
        brush.fill(disc([x, y], 29), WHITE),
        brush.line(disc([x, y], 29), BLACK, 2.5),
        ...rows.flatMap((row, at) =>
          brush.write(lineOf(row), [x, y + 22 * (at - middle)], middle ? 25 : 30),
        ),
      ];
    },
    phrase: withCells,
  },
};
