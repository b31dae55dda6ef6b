import { expect, test } from "vitest";
import { disguise } from "../puzzle/disguise.ts";
import { textOf, variantOf } from "../puzzle/sudoku.ts";
import { Random } from "../puzzle/random.ts";
import { Board, canonical, countSolutions, generate, InvalidPuzzleError } from "../index.ts";
import { REFERENCE } from "../testing/reference.ts";
import * as variants from "../variants/index.ts";

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const keyOf = (text) => variants.canonical(variantOf(text));
const keysOfDisguises = (solved, count) =>
  new Set([solved.puzzle, ...times(count, (seed) => disguise(solved, seed).puzzle)].map(keyOf));

test("a puzzle's disguises agree, and the result is such a puzzle itself", () => {
  const keys = times(100, (seed) => {
    const solved = generate({
      blanks: 20 + (seed % 36),
      seed,
      symmetry: seed % 2 ? "rotate" : "none",
    });
    const key = canonical(solved.puzzle);
    expect([...keysOfDisguises(solved, 10)]).toEqual([key]);
    expect([canonical(key), countSolutions(key)]).toEqual([key, 1]);
    return key;
  });
  expect(new Set(keys).size).toBe(100);
});

test.each(variants.KINDS)("the disguises of a %s agree", (kind) => {
  for (let seed = 0; seed < 3; seed++) {
    const { puzzle, solution } = variants.generate({ kind, level: "easy", seed });
    const keys = keysOfDisguises({ puzzle: textOf(puzzle), solution }, 20);
    expect(keys.size).toBe(1);
    expect(variants.countSolutions(variants.readText([...keys][0]))).toBe(1);
  }
});

test("a diagonal Sudoku's lines may move in mirrored pairs", () => {
  const { puzzle } = variants.generate({ kind: "diagonal", level: "easy", seed: 1 });
  const moved = (lines) => ({
    ...puzzle,
    givens: times(81, (at) => puzzle.givens[lines[Math.floor(at / 9)] * 9 + lines[at % 9]]).join(
      "",
    ),
  });
  const key = variants.canonical(puzzle);
  expect(variants.canonical(moved([7, 8, 6, 3, 4, 5, 2, 0, 1]))).toBe(key);
  expect(variants.canonical(moved([1, 0, 2, 3, 4, 5, 6, 7, 8]))).not.toBe(key);
});

test("grids that are full, empty, wrong or full of symmetries agree too", () => {
  const cyclic = (size, box) =>
    times(size * size, (at) => {
      const row = Math.floor(at / size);
      return "123456789ABCDEFG"[(at + row * box + Math.floor(row / box)) % size];
    }).join("");
  const diagonal = times(256, (at) => (at % 17 ? "." : "123456789ABCDEFG"[at / 17])).join("");
  const full = generate({ level: "easy", seed: 1 }).solution;
  for (const puzzle of [
    full,
    cyclic(9, 3),
    cyclic(16, 4),
    diagonal,
    ".".repeat(81),
    "1".repeat(81),
  ]) {
    expect(keysOfDisguises({ puzzle, solution: puzzle }, 4).size).toBe(1);
  }
});

test("on 4 × 4 grids it makes the same classes as trying every move", () => {
  const lines = ["0123", "1023", "0132", "1032", "2301", "3201", "2310", "3210"];
  const byForce = (grid) =>
    lines
      .flatMap((rows) => lines.map((columns) => (row, column) => [+rows[row], +columns[column]]))
      .flatMap((move) => [move, (row, column) => move(row, column).reverse()])
      .map((move) => {
        const cells = times(16, (at) => move(at >> 2, at % 4)).map(([y, x]) => grid[y * 4 + x]);
        const labels = [...new Set([".", ...cells])];
        return cells.map((cell) => labels.indexOf(cell)).join("");
      })
      .sort()[0];
  const random = new Random(1);
  const grids = times(600, () => times(16, () => "123"[random.below(14)] ?? ".").join(""));
  const classes = new Set(grids.map(byForce)).size;
  expect(classes).toBeLessThan(400);
  expect(new Set(grids.map(keyOf)).size).toBe(classes);
  expect(new Set(grids.map((grid) => keyOf(grid) + byForce(grid))).size).toBe(classes);
});

test("the string may be stored, so it never changes", () => {
  expect(canonical(Board.fromLine(REFERENCE))).toMatchInlineSnapshot(
    `"...12....2.....3..4.....5.6.7.8.2.......4......49.3..8...4.......7.95....8.....12"`,
  );
  expect(() => canonical("123")).toThrow(InvalidPuzzleError);
});
