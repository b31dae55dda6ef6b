// What the digits on a board allow, and where they break its rules.
import { bitOf, lineOf } from "../geometry/digits.ts";
import { CLASSIC } from "../geometry/shape.ts";

/** The digits that none of a cell's peers holds. */
export function unseenAt(digits: readonly number[], cell: number, shape = CLASSIC): number {
  let unseen = shape.allDigits;
  for (const peer of shape.peers[cell]!) unseen &= ~bitOf(digits[peer]!);
  return unseen;
}

export const candidatesAt = (digits: readonly number[], cell: number, shape = CLASSIC): number =>
  digits[cell] ? 0 : unseenAt(digits, cell, shape);

export function conflictsIn(digits: readonly number[], shape = CLASSIC): number[] {
  const binding = shape.drawnOnly ? [] : shape.rules;
  const broken = new Set(binding.flatMap((rule) => rule.brokenAt(digits)));
  return [...digits.keys()].filter(
    (cell) => broken.has(cell) || bitOf(digits[cell]!) & ~unseenAt(digits, cell, shape),
  );
}

export function isSolved(digits: readonly number[], shape = CLASSIC): boolean {
  const solution = shape.drawnOnly?.solution;
  if (solution) return lineOf(digits) === solution;
  return !digits.includes(0) && conflictsIn(digits, shape).length === 0;
}
