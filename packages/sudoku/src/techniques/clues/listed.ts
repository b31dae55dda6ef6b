// Arguments about clues that list digits: marked cells and quadruples.
import { maskOf } from "../../geometry/digits.ts";
import type { Argument } from "./argument.ts";

export function oneOf(cells: readonly number[], digits: readonly number[]): Argument {
  const allowed = maskOf(digits);
  return (_, listener) => {
    listener.point?.({ sets: [allowed] });
    for (const cell of cells) listener.keep(cell, allowed);
  };
}

/** The digits that are still missing need cells, and may need all that can take them. */
export const holding =
  (cells: readonly number[], digits: readonly number[]): Argument =>
  (options, listener) => {
    const missing = [...digits];
    const spare = cells.filter((cell) => {
      const at = missing.findIndex((digit) => options[cell] === 1 << digit);
      if (at >= 0) missing.splice(at, 1);
      return at < 0;
    });
    function claim(wanted: number, variant: "room" | "only-place"): void {
      const count = missing.filter((digit) => wanted & (1 << digit)).length;
      const able = spare.filter((cell) => options[cell]! & wanted);
      if (able.length < count) listener.keep(cells[0]!, 0);
      if (able.length !== count) return;
      listener.point?.({ variant, about: able, sets: [wanted] });
      for (const cell of able) listener.keep(cell, wanted);
    }
    if (missing.length > 1) claim(maskOf(missing), "room");
    for (const digit of missing) claim(1 << digit, "only-place");
  };
