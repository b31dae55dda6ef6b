// The digits that each cell may hold, as a mask. Unlike a grid's candidates, a filled cell has its digit.
import type { Grid } from "../../logic/grid.ts";

export type Options = Uint32Array;

export function optionsOf({ digits, values }: Grid): Options {
  const options = digits.slice();
  for (let cell = 0; cell < values.length; cell++)
    if (values[cell]) options[cell] = 1 << values[cell]!;
  return options;
}

export const highest = (mask: number): number => 31 - Math.clz32(mask);
export const isSingle = (mask: number): boolean => (mask & (mask - 1)) === 0;

export const atLeast = (digit: number): number => (digit > 16 ? 0 : ~0 << Math.max(0, digit));
export const atMost = (digit: number): number => ~atLeast(digit + 1);

export function unionIn(options: Options, cells: readonly number[]): number {
  let all = 0;
  for (let i = 0; i < cells.length; i++) all |= options[cells[i]!]!;
  return all;
}
