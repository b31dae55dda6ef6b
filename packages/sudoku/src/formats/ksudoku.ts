// KSudoku's saved games. Its cells go down each column in turn, with `b` for 1 and `_` for a blank.
import { columnOf, rowOf, upTo } from "../geometry/cells.ts";
import { lineOf } from "../geometry/digits.ts";
import { damaged, otherRule, requireSize } from "./parts/fault.ts";
import { readingOfVariant } from "./links/setters.ts";
import type { Reading } from "./parts/entry.ts";

/** Takes its `<graph>` tag, and what stands in `<values>`. The player's moves are passed over. */
export function readKSudoku(graph: string, values: string): Reading {
  const attribute = (name: string) => new RegExp(`\\s${name}=["']([^"']*)`).exec(graph)?.[1];
  const kind =
    attribute("type") === "sudoku"
      ? (attribute("specific-type") ?? "Plain")
      : (attribute("name") ?? attribute("type"));
  if (!kind || !/^[_a-z]+$/.test(values)) throw damaged();
  if (kind !== "Plain") throw otherRule(kind);
  const size = requireSize(Number(attribute("order")));
  const digits = upTo(size * size).map((cell) => {
    const letter = values[columnOf(cell, size) * size + rowOf(cell, size)] ?? "z";
    return letter === "_" ? 0 : parseInt(letter, 36) - 10;
  });
  if (values.length !== size * size || digits.some((digit) => digit > size)) throw damaged();
  return readingOfVariant({ size, givens: lineOf(digits) });
}
