// A whisper: neighbours on the line differ by its value or more.
import type { Relation } from "../../geometry/rule.ts";
import type { ClueKind } from "./kind.ts";
import { along } from "./pairs.ts";
import { BLACK, centresOf, disc, middleOf, through, WHITE, withCells } from "./look.ts";

const USUAL = 5;
const RELATIONS: Relation[] = [];
const apartBy = (least: number) =>
  (RELATIONS[least] ??= (first, second) => Math.abs(first - second) >= least);

export const whisper: ClueKind = {
  letter: "W",
  form: "line",
  value: { least: 1, usual: USUAL },
  keeps: "order",
  pairs: ({ cells, value }, { size }, take) => along(cells, apartBy(Math.min(value, size)), take),
  look: {
    layer: "line",
    draw(brush, { cells, value }, { size }) {
      const points = centresOf(cells, size);
      if (value === USUAL) return [brush.line(through(points), "#6fd683", 15)];
      const at = middleOf(points.slice(0, 2));
      return [
        brush.line(through(points), "#ffb061", 15),
        brush.fill(disc(at, 16), WHITE),
        brush.line(disc(at, 16), BLACK, 2),
        ...brush.write(`${value}`, at, 24),
      ];
    },
    phrase: withCells,
  },
};
