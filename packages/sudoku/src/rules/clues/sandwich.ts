// A sandwich: in a row or column, the digits between 1 and the highest add up to the value.
import type { ClueKind, Setting, WholeClue } from "./kind.ts";
import { cannotAgree, exactly, filledOf, reachOf } from "./sums.ts";
import type { Point } from "../../geometry/outline.ts";
import { outsideOf } from "./little-killer.ts";
import { centreOf, marginsFor, phraseOf } from "./look.ts";

const isRow = ({ cells }: WholeClue) => Math.abs(cells[0]! - cells[1]!) === 1;

/** Left of its row or above its column, and beyond any little killer that stands there. */
function placeOf(clue: WholeClue, { size, clues }: Setting): Point {
  const [x, y] = centreOf(Math.min(...clue.cells), size);
  const outBy = (far: number): Point => (isRow(clue) ? [x - far, y] : [x, y - far]);
  const isTaken = clues.some(
    (other) => other.rule === "little-killer" && `${outsideOf(other, size)}` === `${outBy(100)}`,
  );
  return outBy(isTaken ? 160 : 90);
}

export const sandwich: ClueKind = {
  letter: "C",
  form: "across",
  value: { least: 0 },
  keeps: "values",
  giveTo: (kernel, { cells, value }) => kernel.addSandwich(cells, value),
  brokenAt(digits, { cells, value }, { size }) {
    const crusts = [1, size].map((crust) => cells.findIndex((cell) => digits[cell] === crust));
    const [from, to] = [Math.min(...crusts), Math.max(...crusts)];
    if (from < 0) return [];
    const filling = reachOf(cells.slice(from + 1, to), digits, size);
    return cannotAgree([filling, exactly(value)])
      ? filledOf(cells.slice(from, to + 1), digits)
      : [];
  },
  look: {
    layer: "mark",
    room: (clue, setting) => ({ margins: marginsFor(placeOf(clue, setting), setting.size) }),
    draw: (brush, clue, setting) => brush.write(`${clue.value}`, placeOf(clue, setting), 46),
    phrase: (clue) =>
      phraseOf(isRow(clue) ? "sandwichRow" : "sandwichColumn", { value: clue.value }),
  },
};
