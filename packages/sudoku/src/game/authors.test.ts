import fc from "fast-check";
import { expect, test } from "vitest";
import { digitsOf } from "../geometry/digits.ts";
import { noteAuthorsIn, noteKey, placedIn, thinned } from "./authors.ts";
import { undoFor } from "./log.ts";
import { positionOf } from "./play.ts";

const puzzle = `1${".".repeat(80)}`;
const givens = digitsOf(puzzle);

function logOf(moves) {
  const log = [];
  for (const [by, wanted] of moves) {
    const move = wanted === "undo" ? undoFor(log, by) : wanted;
    if (move) log.push({ id: `m${log.length}`, by, at: log.length, ms: 0, move });
  }
  return log;
}

const cell = fc.nat(5);
const logs = fc
  .array(
    fc.tuple(
      fc.constantFrom("ann", "bob"),
      fc.oneof(
        fc.record({ type: fc.constant("digit"), cells: fc.tuple(cell), digit: fc.nat(3) }),
        fc.record({
          type: fc.constant("centre"),
          cells: fc.tuple(cell),
          digit: fc.constantFrom(8, 9),
          on: fc.boolean(),
        }),
        fc.record({ type: fc.constant("clear-notes"), cells: fc.tuple(cell) }),
        fc.constant("undo"),
      ),
    ),
    { maxLength: 120, size: "max" },
  )
  .map(logOf);

test("an undo gives a cell and a note back to whoever had written them before", () => {
  const note = { type: "centre", cells: [3], digit: 7, on: true };
  const log = logOf([
    ["ann", { type: "digit", cells: [2], digit: 9 }],
    ["bob", { type: "digit", cells: [2], digit: 4 }],
    ["ann", note],
    ["bob", "undo"],
    ["bob", note],
    ["bob", "undo"],
  ]);
  expect([...placedIn(log, givens)]).toEqual([[2, { digit: 9, by: "ann" }]]);
  expect(noteAuthorsIn(log).get(noteKey("centre", 3, 7))).toBe("ann");
});

test("the placed digits are the board's, and a thinned log shows the same with few entries", () => {
  fc.assert(
    fc.property(logs, (log) => {
      const { digits, centre } = positionOf({ puzzle, log });
      const placed = placedIn(log, givens);
      expect(givens.map((given, cell) => given || (placed.get(cell)?.digit ?? 0))).toEqual(digits);

      const thin = thinned(log, 5);
      expect(thin.length).toBeLessThanOrEqual(5 + 6 * 4);
      expect(placedIn(thin, givens)).toEqual(placed);
      expect(positionOf({ puzzle, log: thin }).centre).toEqual(centre);
    }),
  );
});
