import { expect, test, vi } from "vitest";
import { rowsOf } from "./moment-words.ts";

vi.mock("../shell/i18n.ts", () => ({
  t: (key, { count = "" }) => `${key.split(".").at(-1)}${count}`,
}));
vi.mock("../shell/format.ts", () => ({}));
vi.mock("../sudoku/board/symbols.ts", () => ({}));

test("hints that follow each other are one row", () => {
  const moments = ["hint", "slip", ...Array(184).fill("hint")].map((kind) => ({ kind }));
  expect(rowsOf(moments).map(({ at, title }) => `${at} ${title}`)).toEqual([
    "0 hint",
    "1 slip",
    "2 hints184",
  ]);
});
