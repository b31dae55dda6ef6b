import { expect, test } from "vitest";
import { REFERENCE } from "../testing/reference.ts";
import { settle } from "./settle.ts";

const DIGITS = [...REFERENCE].map((cell) => Number(cell) || 0);

/** Every cell is certain, but for those with their own chances by digit. */
const chances = (unsure) =>
  DIGITS.map((right, cell) =>
    Array.from({ length: 10 }, (_, digit) => (unsure[cell] ?? { [right]: 1 })[digit] ?? 1e-9),
  );

test("second choices mend a reading with no solution, and are marked", () => {
  const { digits, solutions, suspects } = settle(
    chances({ 0: { 3: 0.7, 8: 0.3 }, 9: { 1: 0.9, 7: 0.1 } }),
  );
  expect({ digits, solutions, suspects: suspects.sort() }).toEqual({
    digits: DIGITS,
    solutions: 1,
    suspects: [0, 9],
  });
});

test("a faint given is restored and marked, but one that was not seen is not invented", () => {
  expect(settle(chances({ 0: { 0: 0.8, 8: 0.2 } }))).toMatchObject({
    digits: DIGITS,
    suspects: [0],
  });
  const { digits, solutions, suspects } = settle(chances({ 0: { 0: 0.999, 8: 0.001 } }));
  expect([digits[0], solutions, suspects[0]]).toEqual([0, 2, 0]);
});

test("a clear digit is not dropped to end a clash", () => {
  const { digits, solutions, suspects } = settle(chances({ 2: { 8: 0.999, 0: 0.001 } }));
  expect([digits[2], solutions, [...new Set(suspects)]]).toEqual([8, 0, [0, 2]]);
});
