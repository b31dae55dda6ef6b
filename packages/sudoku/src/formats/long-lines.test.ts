import { expect, test } from "vitest";
import { PuzzleReader, write } from "../index.ts";
import { REFERENCE } from "../testing/reference.ts";

/** All different, so that one which is lost or read twice shows. */
const PUZZLES = Array.from(
  { length: 14_000 },
  (_, i) => String(i).padStart(5, "0").replaceAll("0", ".") + REFERENCE.slice(5),
);

function read(text, chunkSize = 65_536) {
  const reader = new PuzzleReader();
  const batches = [];
  for (let at = 0; at < text.length; at += chunkSize) {
    batches.push(reader.push(text.slice(at, at + chunkSize)));
  }
  return [...batches, reader.end()].flat().map((entry) => entry.puzzle ?? entry);
}

const digitsOf = (puzzle) => [...puzzle].map((cell) => Number(cell) || 0);

test.each([
  ["strings", () => JSON.stringify(PUZZLES)],
  ["numbers", () => JSON.stringify(PUZZLES.map(digitsOf))],
  [
    "objects whose titles hold commas, brackets and quotes",
    () => JSON.stringify({ puzzles: PUZZLES.map((puzzle) => ({ title: '"a, b]} \\', puzzle })) }),
  ],
  ["OpenSudoku games", () => write(PUZZLES, "opensudoku").replace(/\n */g, "")],
])("megabytes of minified %s are read, whole or in chunks", (_, minified) => {
  const text = minified();
  expect(read(text).join()).toBe(PUZZLES.join());
  expect(read(text, Infinity).join()).toBe(PUZZLES.join());
});

test("a fault far along a line is reported once, in its column, and the next line is read", () => {
  const start = JSON.stringify(PUZZLES.slice(0, 13_000)).slice(0, -1);
  const entries = read(`${start}?${JSON.stringify(PUZZLES)}\n${REFERENCE}`);
  expect(entries.slice(13_000)).toEqual([
    expect.objectContaining({ code: "bad-json", line: 1, column: start.length + 1 }),
    REFERENCE,
  ]);
});

test("a single JSON string of megabytes is still refused", () => {
  expect(read(`["${"1".repeat(2 ** 21)}"]`)).toMatchObject([{ code: "line-too-long" }]);
});
