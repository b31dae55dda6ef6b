import fc from "fast-check";
import { expect, test } from "vitest";
import { afterFind, isDue, mergeLearning, partsDone, returnOf, UNLEARNED } from "./learning.ts";

const HOUR = 3_600_000;

test("copies merge to the same in any order", () => {
  const fields = Object.fromEntries(Object.keys(UNLEARNED).map((field) => [field, fc.nat(3)]));
  fc.assert(
    fc.property(fc.array(fc.record(fields)), (copies) => {
      const merged = copies.reduce(mergeLearning, UNLEARNED);
      expect([...copies, ...copies].reverse().reduce(mergeLearning, UNLEARNED)).toEqual(merged);
    }),
  );
});

test("three finds finish the practice", () => {
  const after = (finds) => Array(finds).fill(1).reduce(afterFind, UNLEARNED);
  expect([2, 3, 9].map((finds) => partsDone(after(finds))[1])).toEqual([false, true, true]);
  expect(after(9)).toEqual({ ...UNLEARNED, found: 3 });
});

test("a miss comes back ever later until it has held, and another miss starts it again", () => {
  let learning = afterFind({ ...UNLEARNED, missedAt: HOUR }, 2 * HOUR);
  const returns = [];
  for (let at; (at = returnOf(learning)); learning = afterFind(learning, at)) {
    expect([isDue(learning, at - 1), isDue(learning, at)]).toEqual([false, true]);
    returns.push(at / HOUR - 1);
  }
  expect(returns).toEqual([12, 36, 108, 324]);
  expect(returnOf(mergeLearning(learning, { missedAt: 999 * HOUR }))).toBe(1011 * HOUR);
});
