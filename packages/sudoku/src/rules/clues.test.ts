import { expect, test } from "vitest";
import { upTo } from "../geometry/cells.ts";
import { digitsOf } from "../geometry/digits.ts";
import { conflictsIn, isSolved } from "../puzzle/conflicts.ts";
import { isPuzzleText, kindOf, shapeOf } from "../puzzle/sudoku.ts";
import * as library from "../variants/index.ts";

const { countSolutions, readText, textOf, validate } = library;
const empty = (size, more) => ({ size, givens: ".".repeat(size * size), ...more });

test.each([
  [{ rule: "snake", cells: [0, 1] }, /Clue 1 has the rule "snake", which is not known/],
  [{ rule: "constructor" }, /the rule "constructor"/],
  [null, /names no rule/],
  [{ rule: "thermo", cells: [0] }, /\(thermo\) needs a line of two cells or more/],
  [{ rule: "thermo", cells: [0, 81] }, /the cell 81, but cells are 0 to 80/],
  [{ rule: "thermo", cells: [0, 1], value: 2 }, /takes no value/],
  [{ rule: "thermo", cells: [0, 1], slow: true }, /the field "slow"/],
  [{ rule: "x", cells: [0, 0] }, /the cell 0 \(r1c1\) twice/],
  [{ rule: "x", cells: [0, 1, 2] }, /needs two cells/],
  [{ rule: "little-killer", cells: [0, 10] }, /has no value/],
  [{ rule: "little-killer", cells: [10, 20], value: 5 }, /a diagonal, in order from the edge/],
  [{ rule: "little-killer", cells: [8, 18], value: 5 }, /a diagonal/],
  [{ rule: "sandwich", cells: upTo(8), value: 5 }, /a whole row or column/],
  [{ rule: "sandwich", cells: upTo(9), value: -1 }, /the value -1, not an integer from 0/],
  [{ rule: "quadruple", cells: [8, 9, 17, 18], digits: [1] }, /around a corner/],
  [{ rule: "quadruple", cells: [0, 1, 9, 10], digits: [1, 2, 3, 4, 5] }, /more than 4 digits/],
  [{ rule: "one-of", cells: [0], digits: [10] }, /the digit 10, not one of 1 to 9/],
  [{ rule: "one-of", cells: [0] }, /no list of digits/],
  [{ rule: "anti-king", cells: [0] }, /takes no cells/],
])("%j is refused, with its cause", (clue, message) => {
  expect(() => countSolutions(empty(9, { clues: [clue] }))).toThrow(message);
});

test("a size with no usual boxes needs regions, which may be just its rows", () => {
  expect(() => countSolutions(empty(5))).toThrow(/5 × 5 grid has no usual boxes/);
  const regions = [..."abcde"].map((name) => name.repeat(5)).join("");
  const square = readText(textOf({ size: 5, givens: "12345".padEnd(25, "."), regions }));
  expect(countSolutions(square, Infinity)).toBe(1344);
});

test("as many clues as are allowed are solved, and one more is refused", () => {
  const thermos = (length) => upTo(length).map(() => ({ rule: "thermo", cells: [0, 1] }));
  expect(countSolutions(empty(4, { clues: thermos(1000) }), 999)).toBe(144);
  expect(() => countSolutions(empty(4, { clues: thermos(1001) }))).toThrow(/1000 clues at most/);
});

test.each([
  [{ rule: "thermo", cells: [0, 1, 2] }, "3.4", [0, 2]],
  [{ rule: "arrow", cells: [0, 1, 2] }, "34", [0, 1]],
  [{ rule: "whisper", cells: [0, 1, 2] }, "159", [0, 1, 2]],
  [{ rule: "renban", cells: [0, 1, 2] }, "1.4", [0, 2]],
  [{ rule: "region-sum", cells: [1, 2, 3] }, ".3.2", [1, 3]],
  [{ rule: "between", cells: [0, 1, 2, 3] }, "546", [0, 1, 2]],
  [{ rule: "between", cells: [0, 1, 2, 3] }, "5347", [0, 1, 2, 3]],
  [{ rule: "sandwich", cells: upTo(9), value: 4 }, "15.9", [0, 1, 3]],
  [{ rule: "quadruple", cells: [0, 1, 9, 10], digits: [1, 2, 3] }, "45", [0, 1]],
])("%j is broken by %s before its cells are full", (clue, start, cells) => {
  const shape = shapeOf(textOf(empty(9, { clues: [clue] })));
  expect(conflictsIn(digitsOf(start.padEnd(81, ".")), shape)).toEqual(cells);
});

test("any title, author and text read back the same, and leave the kind as it is", () => {
  const words = { title: 'A-b ~ "c"\u0000', author: "-t[", text: "Line one.\nLine 二 \ud83d -c" };
  const puzzle = empty(9, words);
  expect(readText(textOf(puzzle))).toEqual(puzzle);
  expect(textOf(puzzle)).not.toContain("\n");
  expect(kindOf(textOf(puzzle))).toBe("classic");
  expect(() => validate(empty(9, { title: "x".repeat(201) }))).toThrow(/up to 200 characters/);
});

test.each([
  "-t[",
  "-t{}",
  '-t["","",""]',
  "-t[1]",
  "-o",
  "-o[]",
  "-cF",
  "-cTaa",
  "-cWaaab",
  "-cT1aaab",
])("a text that ends in %s is no puzzle", (end) =>
  expect(isPuzzleText(".".repeat(16) + end)).toBe(false),
);

const shapes = [{ kind: "line", points: [-0.5, 0.5, 2.5, 0.5], colour: "#ff000080", width: 0.2 }];

test("a drawn-only puzzle is never answered for the rules that are left", () => {
  const puzzle = { size: 4, givens: "123434122143432.", drawn: { shapes } };
  expect(readText(textOf(puzzle))).toEqual(puzzle);
  for (const call of ["solve", "countSolutions", "rate", "explain", "hint"])
    expect(() => library[call](puzzle), call).toThrow(
      expect.objectContaining({ code: "other-rule" }),
    );
});

test("a drawn-only puzzle is checked against its solution, or else only for repeats", () => {
  const [first, second] = ["1234341221434321", "2134342112434312"];
  const clues = [{ rule: "thermo", cells: [0, 1] }];
  const shapeWith = (solution) => shapeOf(textOf(empty(4, { clues, drawn: { shapes, solution } })));
  const solved = (shape) => [first, second].map((grid) => isSolved(digitsOf(grid), shape));
  expect([solved(shapeWith(second)), solved(shapeWith())]).toEqual([
    [false, true],
    [true, true],
  ]);
});

test.each([
  [{ kind: "image", x: 0, y: 0 }, "kind"],
  [{ ...shapes[0], colour: "url(https://example.org)" }, "colour"],
  [{ ...shapes[0], points: [0, 0, 1e9, 0] }, "points"],
  [{ kind: "words", x: 0, y: 0, size: 1, text: "x".repeat(201) }, "text"],
])("the shape %j is refused", (shape, field) => {
  expect(() => validate(empty(4, { drawn: { shapes: [shape] } }))).toThrow(`no valid "${field}"`);
});
