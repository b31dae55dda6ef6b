import { expect, test } from "vitest";
import { randomCages } from "../../generator/pieces.ts";
import { fillShape } from "../../generator/variant-fill.ts";
import { CLASSIC } from "../../geometry/shape.ts";
import { Random } from "../../puzzle/random.ts";
import { checked } from "../../puzzle/sudoku.ts";
import { deepPuzzle, mixedPuzzle, simpleCount } from "../../testing/mixed.ts";
import {
  countSolutions,
  findSolutions,
  InvalidVariantError,
  SearchLimitError,
  solve,
} from "../../variants/index.ts";
import { BUILDS } from "./kernel.ts";
import { DEFAULT_EFFORT } from "./solve.ts";
import { GeneralSolver } from "./solver.ts";

const empty = (size, more = {}) => ({ size, givens: ".".repeat(size * size), ...more });
const countOn = (solver, puzzle, limit) => solver.count(checked(puzzle), limit, DEFAULT_EFFORT);

test.each([
  [4, 120],
  [6, 90],
  [9, 60],
  [16, 12],
])("counts as a simple solver does on mixed rules at size %i", (size, puzzles) => {
  const counts = new Set();
  for (let seed = 0; seed < puzzles; seed++) {
    const puzzle = mixedPuzzle(seed, size, seed % 3 === 0);
    const count = countSolutions(puzzle, 5);
    expect(count, JSON.stringify(puzzle)).toBe(simpleCount(puzzle, 5));
    counts.add(Math.min(count, 2));
    const solution = solve(puzzle);
    if (count === 0) expect(solution).toBeNull();
    else {
      expect(solution).toMatch(new RegExp(`^${puzzle.givens}$`));
      expect(simpleCount({ ...puzzle, givens: solution }, 2)).toBe(1);
    }
  }
  expect([...counts].sort()).toEqual([0, 1, 2]);
});

test("the builds with SIMD, without it and in JavaScript give the same answers", () => {
  const [simd, ...others] = Object.values(BUILDS).map((build) => new GeneralSolver(build()));
  for (let seed = 0; seed < 24; seed++) {
    const size = [4, 6, 9, 16][seed % 4];
    const puzzle = mixedPuzzle(seed, size);
    if (size === 9) puzzle.givens = puzzle.givens.slice(0, 20).padEnd(81, ".");
    for (const other of others) {
      expect(countOn(other, puzzle, 3)).toBe(countOn(simd, puzzle, 3));
      expect(simpleCount({ ...puzzle, givens: other.solution(0, size) }, 2)).toBe(1);
    }
  }
});

// Too hard for the simple solver. The two builds share neither their planes, lanes nor claims.
test("the builds agree on puzzles that take a long search", () => {
  const [simd, scalar] = [BUILDS.simd, BUILDS.scalar].map((build) => new GeneralSolver(build()));
  const counts = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const random = new Random(seed);
    const solution = fillShape(CLASSIC, random);
    const cages = randomCages(solution, [3, 4, 4, 5], random);
    if (!cages) continue;
    if (seed % 2) [cages[0].sum, cages[5].sum] = [cages[0].sum + 1, cages[5].sum - 1];
    const count = countOn(simd, empty(9, { cages }), 200);
    expect(count, `seed ${seed}`).toBe(countOn(scalar, empty(9, { cages }), 200));
    counts.add(count);
  }
  expect(counts).toContain(0);
  expect(counts.size).toBeGreaterThan(5);
});

test.each(Object.keys(BUILDS))(
  "the %s build forgets one puzzle's rules before the next",
  (name) => {
    const solver = new GeneralSolver(BUILDS[name]());
    const { puzzle } = deepPuzzle(1, 16, { diagonals: true, fewest: 150 });
    const cages = [0, 1, 2, 3].map((row) => ({
      sum: 60,
      cells: [0, 1, 2, 3, 4, 5, 6].map((i) => row * 32 + i * 18 + 1),
    }));
    countOn(solver, empty(16, { cages }), 1);
    expect(countOn(solver, puzzle, 2)).toBe(1);
    expect([{ diagonals: true }, {}].map((rule) => countOn(solver, empty(4, rule), 999))).toEqual([
      48, 288,
    ]);
  },
);

test("every solution is counted once", () => {
  expect(countSolutions(empty(4), Infinity)).toBe(288);
  expect(countSolutions(empty(4, { diagonals: true }), 1000)).toBe(48);
  expect(countSolutions(empty(6, { diagonals: true }), 10_000)).toBe(8640);
  expect(countSolutions(empty(4), 0)).toBe(0);
  expect(new Set(findSolutions(empty(16, { diagonals: true }))).size).toBe(2);
});

test("a sum that no digits make has no solution", () => {
  for (const [size, sum] of [
    [4, 8],
    [9, 2],
    [9, 18],
    [9, 300],
    [16, 32],
  ]) {
    expect(solve(empty(size, { cages: [{ sum, cells: [0, 1] }] }))).toBeNull();
  }
});

test("a search that runs out of effort says so, and the next is unharmed", () => {
  expect(() => countSolutions(empty(9), Infinity, { effort: 10_000 })).toThrow(SearchLimitError);
  expect(countSolutions(empty(4), 300)).toBe(288);
});

test("hostile puzzles end, with an answer or at the limit", () => {
  const outcome = (puzzle) => {
    try {
      return countSolutions(puzzle, 2, { effort: 300_000 });
    } catch (error) {
      return error.name;
    }
  };
  const cellsFrom = (first, length) => Array.from({ length }, (_, index) => first + index);
  // Row 3's sums come to 135, and not 136.
  const almost = cellsFrom(0, 64).map((cage) => ({
    sum: cage === 9 ? 33 : 34,
    cells: cellsFrom(4 * cage, 4),
  }));
  // All of row 1 but its last cell, and r2c9, which would need the same digit as r1c9.
  const regions = `${"1".repeat(8)}2${"2".repeat(8)}1${[..."3456789"].map((name) => name.repeat(9)).join("")}`;
  expect(outcome(empty(16, { cages: almost }))).toBe("SearchLimitError");
  expect(outcome(empty(9, { regions }))).toBe(0);
  expect(outcome({ size: 16, givens: "123".padEnd(256, ".") })).toBe(2);
});

test.each([
  [null, /an object/],
  [{ size: 17, givens: "" }, /size is from 4 to 16, not 17/],
  [{ size: 4, givens: "123" }, /16 characters, not 3/],
  [{ size: 4, givens: "....5..........." }, /r2c1 is "5"/],
  [empty(4, { regions: "aaaaabbbccccdddd" }), /Region "a" has 5 cells, not 4/],
  [empty(4, { diagonals: "yes" }), /true or false/],
  [empty(4, { cages: {} }), /are a list/],
  [empty(4, { cages: [{ sum: 3, cells: [] }] }), /Cage 1 has no list of cells/],
  [empty(4, { cages: [{ sum: 1.5, cells: [0] }] }), /sum 1.5/],
  [empty(4, { cages: [{ sum: 3, cells: [0, 16] }] }), /cell 16/],
  [empty(4, { cages: [{ sum: 3, cells: [1, 1] }] }), /twice/],
  [empty(4, { cages: [0, 2].map((cell) => ({ sum: 3, cells: [cell, 1] })) }), /in cage 1 too/],
])("a malformed puzzle is refused with its fault: %j", (puzzle, message) => {
  expect(() => solve(puzzle)).toThrow(InvalidVariantError);
  expect(() => solve(puzzle)).toThrow(message);
});
