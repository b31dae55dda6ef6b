import { expect, test } from "vitest";
import { Board, InvalidPuzzleError, layoutOf, write } from "../index.ts";
import { REFERENCE, REFERENCE_GRID } from "../testing/reference.ts";

const ZEROS = REFERENCE.replaceAll(".", "0");

test("each format has its own shape", () => {
  expect(write(Board.fromLine(REFERENCE), "sudoku")).toBe(REFERENCE_GRID);
  expect(write([ZEROS, REFERENCE], "line")).toBe(`${REFERENCE}\n${REFERENCE}\n`);
  expect(write(REFERENCE, "sdk")).toMatch(/^85\.\.\.24\.\.\n([.\d]{9}\n){8}$/);
  expect(write(REFERENCE, "ss")).toContain("..4|...|...\n-----------\n...|1.7|..2\n");
  expect(write(REFERENCE, "opensudoku")).toContain(`<game data="${ZEROS}" />\n</opensudoku>`);
  expect(write(REFERENCE, "csv")).toBe(`puzzle\n${REFERENCE}\n`);
  expect(JSON.parse(write([REFERENCE, ZEROS], "json"))).toEqual([REFERENCE, REFERENCE]);
  expect(JSON.parse(write([], "json"))).toEqual([]);
});

test("a layout names its files' extension", () => {
  expect([layoutOf("line").extension, layoutOf("sdk").extension]).toEqual(["txt", "sdk"]);
});

test("an unknown format and a bad puzzle are refused", () => {
  expect(() => write(REFERENCE, "toString")).toThrow(RangeError);
  expect(() => write("123", "line")).toThrow(InvalidPuzzleError);
});
