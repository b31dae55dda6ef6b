import { lowest, sizeOf } from "../../geometry/bits.ts";
import { type Finding, striking } from "../../logic/finding.ts";
import { markOf } from "../../logic/grid.ts";
import type { Scene } from "../../logic/scene.ts";
import { marksOf, victimsOf } from "../../logic/victims.ts";
import { rectanglesOn } from "./rectangles.ts";

/** A unique rectangle of which two or three corners are filled already, but not by givens. */
export function avoidableRectangles({ grid, givens }: Scene): Finding[] {
  const found = [];
  for (const corners of rectanglesOn(grid.shape)) {
    if (corners.some((cell) => givens[cell] !== 0)) continue;
    const filled = corners.filter((cell) => grid.values[cell] !== 0);
    const open = corners.filter((cell) => grid.values[cell] === 0);
    const digits = [...new Set(filled.map((cell) => grid.values[cell]!))].sort((a, b) => a - b);
    // What would complete the pattern in each open corner: the digit opposite.
    const fatal = open.map((cell) => grid.values[corners[corners.indexOf(cell) ^ 3]!]!);
    if (digits.length !== 2 || !open.every((cell, i) => grid.has(cell, fatal[i]!))) continue;
    const deadly = open.map((cell, i) => markOf(cell, fatal[i]!));
    const cells = { pattern: filled, extra: open };

    if (open.length === 1) {
      const describe = () => ({ variant: "type-1" as const, digits, cells });
      found.push(striking("avoidable-rectangle", deadly, describe));
    }
    const extras = open.reduce((all, cell, i) => all | (grid.digits[cell]! & ~(1 << fatal[i]!)), 0);
    if (open.length !== 2 || sizeOf(extras) !== 1) continue;
    const strikes = victimsOf(grid, open, lowest(extras));
    const marks = { pattern: deadly, extra: marksOf(open, lowest(extras)) };
    const describe = () => ({ variant: "type-2" as const, digits, cells, marks });
    if (strikes.length > 0) found.push(striking("avoidable-rectangle", strikes, describe));
  }
  return found;
}
