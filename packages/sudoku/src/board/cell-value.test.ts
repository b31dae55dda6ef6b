import { expect, test } from "vitest";
import { CellValue, InvalidValueError } from "../index.ts";

test("a cell is a value and a lock, empty and open by default", () => {
  expect({ ...new CellValue(7, true) }).toEqual({ value: 7, locked: true });
  expect({ ...new CellValue() }).toEqual({ value: 0, locked: false });
});

test.each([10, -1, 0.5, "1", null])("%s is no value", (value) => {
  expect(() => new CellValue(value)).toThrow(InvalidValueError);
});
