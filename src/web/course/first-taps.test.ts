import { expect, test } from "vitest";
import { clashesOf, FIRST_TAPS } from "./first-taps.ts";

test.each(Object.values(FIRST_TAPS).flat())("only the answer to $name meets no clash", (tap) => {
  const tries =
    tap.places?.map((cell) => [cell, tap.digit]) ?? [1, 2, 3, 4].map((digit) => [tap.cell, digit]);
  const fitting = tries.filter(([cell, digit]) => clashesOf(tap, cell, digit).length === 0);
  expect(fitting).toEqual([[tap.cell, tap.digit]]);
});
