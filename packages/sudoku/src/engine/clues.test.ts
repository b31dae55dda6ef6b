// Clues against a simple solver that shares no code with the library.
import { expect, test } from "vitest";
import { fillShape } from "../generator/variant-fill.ts";
import { boxOf, SIZES, upTo } from "../geometry/cells.ts";
import { digitsOf, lineOf } from "../geometry/digits.ts";
import { conflictsIn, isSolved } from "../puzzle/conflicts.ts";
import { disguise } from "../puzzle/disguise.ts";
import { Random } from "../puzzle/random.ts";
import { checked, shapeOf, textOf, variantOf } from "../puzzle/sudoku.ts";
import { BUILDS } from "../solver/variants/kernel.ts";
import { GeneralSolver } from "../solver/variants/solver.ts";
import {
  ALL_RULES,
  checksOf,
  cluedPuzzle,
  dug,
  LOCAL_RULES,
  meetsClues,
  randomClues,
} from "../testing/clues.ts";
import { mixedPuzzle, simpleCount } from "../testing/mixed.ts";
import {
  candidatesInSolutions,
  canonical,
  countSolutions,
  explain,
  readText,
  solve,
} from "../variants/index.ts";
import { findSteps } from "./find-steps.ts";
import { problemOf } from "./open.ts";

const empty = (size, more) => ({ size, givens: ".".repeat(size * size), ...more });
const countSimply = (puzzle, limit) => simpleCount(puzzle, limit, checksOf(puzzle));
const solvers = Object.values(BUILDS).map((build) => new GeneralSolver(build()));

function expectSameCount(puzzle, limit) {
  const count = countSimply(puzzle, limit);
  for (const solver of solvers) {
    expect(solver.count(checked(puzzle), limit, 1e8), JSON.stringify(puzzle)).toBe(count);
    if (count)
      expect(countSimply({ ...puzzle, givens: solver.solution(0, puzzle.size) }, 2)).toBe(1);
  }
  return Math.min(count, 2);
}

/** Adds a clue that some other grid meets. */
function spoilt(puzzle, seed) {
  const other = digitsOf(cluedPuzzle(seed + 1000, puzzle.size, { count: 0 }).solution);
  return {
    ...puzzle,
    clues: [...puzzle.clues, ...randomClues(other, LOCAL_RULES, 1, new Random(seed))],
  };
}

test("each build counts mixes of every rule at every size as a simple solver does", () => {
  const counts = new Set();
  for (const size of SIZES) {
    const percent = size < 7 ? 15 : size < 10 ? 36 : 62;
    for (const seed of upTo(size < 10 ? 16 : 2)) {
      const { puzzle } = cluedPuzzle(seed, size, { count: 1 + ((seed * 5) % size), percent });
      counts.add(`${size < 10} ${expectSameCount(seed % 2 ? spoilt(puzzle, seed) : puzzle, 6)}`);
    }
  }
  expect(counts.size).toBe(6);
});

test.each([4, 6, 9])("clues mix with cages, diagonals and regions at size %i", (size) => {
  const counts = upTo(20).map((seed) => {
    const base = mixedPuzzle(seed, size);
    const clues = randomClues(
      digitsOf(solve(base)),
      LOCAL_RULES,
      1 + (seed % 4),
      new Random(seed),
      base.regions,
    );
    return expectSameCount(seed % 3 ? { ...base, clues } : spoilt({ ...base, clues }, seed), 6);
  });
  expect(new Set(counts).size).toBe(3);
});

test.each(ALL_RULES)("%s: a search finds every solution, and only those are solved", (rule) => {
  for (const seed of upTo(3)) {
    const made = cluedPuzzle(seed, 6, { rules: [rule], count: 3 });
    const puzzle = { ...made.puzzle, givens: made.solution.slice(0, 12).padEnd(36, ".") };
    expect(puzzle.clues.map((clue) => clue.rule)).toContain(rule);
    expect(countSolutions(puzzle, 9999)).toBe(countSimply(puzzle, 9999));
    expect(readText(textOf(puzzle)).clues).toEqual(puzzle.clues);
    const shape = shapeOf(textOf(puzzle));
    const random = new Random(seed);
    const plain = shapeOf(textOf({ ...puzzle, clues: [] }));
    const other = fillShape(plain, random) ?? digitsOf(made.solution);
    expect(isSolved(digitsOf(made.solution), shape)).toBe(true);
    expect(isSolved(other, shape)).toBe(meetsClues(puzzle, other));
    for (let round = 0; round < 20; round++) {
      const part = digitsOf(made.solution).map((digit) => digit * random.below(2));
      expect(conflictsIn(part, shape)).toEqual([]);
    }
  }
});

test("the sums that a long search adds and drops lose no solution", () => {
  const rules = ["little-killer", "little-killer", "arrow", "region-sum"];
  for (const seed of upTo(12)) {
    const { puzzle, solution } = cluedPuzzle(seed, 6, { rules, count: 5 });
    expectSameCount({ ...puzzle, givens: solution.slice(0, 6).padEnd(36, ".") }, 1e5);
  }
  for (const seed of upTo(12)) {
    const { puzzle, solution } = cluedPuzzle(seed, 9, { rules, count: 16, percent: 8 });
    const possible = candidatesInSolutions(puzzle);
    expect(digitsOf(solution).filter((digit, cell) => !possible[cell].includes(digit))).toEqual([]);
  }
});

test("a clue is checked again when a search comes to the same digits by another way", () => {
  const random = new Random(1);
  const grids = new Map();
  while (grids.size < 288) {
    const grid = fillShape(shapeOf(empty(4).givens), random);
    grids.set(lineOf(grid), grid);
  }
  const all = [...grids.values()];
  for (let round = 0; round < 600; round++) {
    const puzzle = empty(4, { clues: randomClues(all[round % 288], LOCAL_RULES, 2, random) });
    const checks = checksOf(puzzle);
    const fits = (grid) => checks.every(({ cells, holds }) => holds(cells.map((at) => grid[at])));
    expect(countSolutions(puzzle, 999), JSON.stringify(puzzle)).toBe(all.filter(fits).length);
  }
});

test.each([
  ["thermo", [0, 1, 0]],
  ["whisper", [0, 1, 5, 4, 0]],
  ["arrow", [0, 5, 10, 5]],
  ["arrow", [0, 5, 5]],
  ["between", [0, 5, 0]],
  ["between", [0, 10]],
  ["palindrome", [0, 5, 0]],
])("a %s that comes back to a cell, as %j does, counts it each time", (rule, cells) => {
  expectSameCount(
    empty(4, { clues: [{ rule, cells, ...(rule === "whisper" && { value: 1 }) }] }),
    999,
  );
});

test("a closed renban or region sum line counts its first cell once", () => {
  const countOf = (rule, cells) => countSolutions(empty(4, { clues: [{ rule, cells }] }), 999);
  expect(countOf("renban", [1, 2, 6, 1])).toBe(
    countSimply(empty(4, { clues: [{ rule: "renban", cells: [1, 2, 6] }] }), 999),
  );
  const open = empty(4, { clues: [{ rule: "region-sum", cells: [5, 1, 2, 6] }] });
  expect(countOf("region-sum", [1, 2, 6, 5, 1])).toBe(countSimply(open, 999));
});

const different = (cells) => ({ rule: "different", cells });
const inPlace = (place) =>
  upTo(9).map((box) => upTo(81).filter((cell) => boxOf(cell) === box)[place]);
const AREAS = {
  windows: [10, 14, 46, 50].map((first) =>
    different(upTo(9).map((at) => first + (at % 3) + 9 * Math.floor(at / 3))),
  ),
  "nine further units": upTo(9).map(inPlace).map(different),
  "knights' moves": [{ rule: "anti-knight" }],
};

test.each(Object.keys(AREAS))("no step is unsound with %s", (name) => {
  const random = new Random(1);
  const clues = AREAS[name];
  const start = lineOf(random.shuffled(upTo(10).slice(1))).padEnd(81, ".");
  const solution = solve({ size: 9, givens: start, clues });
  expect(countSimply({ size: 9, givens: solution, clues }, 1)).toBe(1);
  const puzzle = dug({ size: 9, clues }, solution, countSolutions, random, 17);
  const chains = findSteps({ puzzle: problemOf(checked(puzzle)) }, "nishio", {
    ladder: "teaching",
  });
  const steps = [...explain(puzzle, { ladder: "teaching" }), ...chains];
  const isRight = ({ row, col, digit }) => solution[row * 9 + col] === `${digit}`;
  expect(steps.length).toBeGreaterThan(0);
  expect(steps.flatMap((step) => step.placements).every(isRight)).toBe(true);
  expect(steps.flatMap((step) => step.eliminations).some(isRight)).toBe(false);
  const reasons = steps.flatMap((step) => step.chains.flat()).map(({ reason }) => reason);
  expect(reasons).not.toContain("cage");
  if (name.startsWith("knight")) expect(reasons).toContain("knight");
});

test.each(ALL_RULES)("disguises and canonical keep the meaning of %s", (rule) => {
  for (const size of [4, 6]) {
    const { puzzle: rules, solution } = cluedPuzzle(size, size, { rules: [rule], count: 3 });
    const puzzle = dug(rules, solution, countSolutions, new Random(size));
    const key = canonical(puzzle);
    expect([countSimply(variantOf(key), 2), canonical(variantOf(key))]).toEqual([1, key]);
    for (const other of upTo(6)) {
      const disguised = disguise({ puzzle: textOf(puzzle), solution }, other);
      const variant = readText(disguised.puzzle);
      expect([solve(variant), canonical(variant)]).toEqual([disguised.solution, key]);
    }
  }
});

test("canonical tells apart what a rule tells apart, and passes over a title", () => {
  const keyOf = (rule, cells, givens, title) =>
    canonical({ size: 4, givens: givens.padEnd(16, "."), clues: [{ rule, cells }], title });
  const thermo = keyOf("thermo", [0, 1], "..1");
  expect(keyOf("thermo", [1, 0], "..4", "Warm")).toBe(thermo);
  expect(keyOf("thermo", [0, 1], "..2")).not.toBe(thermo);
  expect(keyOf("thermo", [0, 1], "...1")).not.toBe(thermo);
  expect(keyOf("arrow", [0, 1, 2], "...4")).not.toBe(keyOf("arrow", [0, 1, 2], "...1"));
  expect(keyOf("different", [0, 6], "...4")).toBe(keyOf("different", [0, 6], "...1"));
});
