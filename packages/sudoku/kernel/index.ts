// The solver's kernel. src/solver/kernel.ts describes what it exports.
import { CHARACTERS, CHARACTERS_OR_VALUES } from "./bytes";
import { search } from "./search";

export const CAPACITY = 1000;
export const PUZZLES = memory.data(CAPACITY * 81, 16);
export const SOLUTIONS = memory.data(CAPACITY * 81, 16);
export const COUNTS = memory.data(CAPACITY * 4, 16);

export function run(
  puzzles: i32,
  stride: i32,
  limit: i32,
  patience: i32,
  keep: i32,
  isText: bool,
): void {
  const table = isText ? CHARACTERS : CHARACTERS_OR_VALUES;
  for (let i = 0; i < puzzles; i++) {
    const out = SOLUTIONS + i * keep * 81;
    store<i32>(COUNTS + i * 4, search(PUZZLES + i * stride, table, limit, patience, out, keep));
  }
}
