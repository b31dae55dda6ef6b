import { expect, test } from "vitest";
import { upTo } from "../geometry/cells.ts";
import { checked } from "../puzzle/sudoku.ts";
import { BUILDS } from "../solver/variants/kernel.ts";
import { GeneralSolver } from "../solver/variants/solver.ts";
import { checksOf, cluedPuzzle } from "../testing/clues.ts";
import { simpleCount } from "../testing/mixed.ts";
import { candidatesInSolutions, OtherRuleError, SearchLimitError } from "../variants/index.ts";
import { clueAtFault } from "./fault.ts";

const empty = (size, more) => ({ size, givens: ".".repeat(size * size), ...more });

/** Tries each digit in each cell with the simple solver. */
function candidatesSimply(puzzle) {
  const checks = checksOf(puzzle);
  return [...puzzle.givens].map((given, cell) =>
    upTo(puzzle.size + 1).filter((digit) => {
      const givens = puzzle.givens.slice(0, cell) + digit + puzzle.givens.slice(cell + 1);
      const isOpen = given === "." || given === `${digit}`;
      return digit && isOpen && simpleCount({ ...puzzle, givens }, 1, checks);
    }),
  );
}

test("each build finds the digits that stand in a solution, as a simple solver does", () => {
  const solvers = Object.values(BUILDS).map((build) => new GeneralSolver(build()));
  const widths = new Set();
  for (const [size, percent, seeds] of [
    [4, 0, 8],
    [6, 18, 6],
    [9, 40, 2],
  ]) {
    for (const seed of upTo(seeds)) {
      const { puzzle } = cluedPuzzle(seed, size, { count: 1 + (seed % 4), percent });
      const expected = candidatesSimply(puzzle);
      expect(candidatesInSolutions(puzzle)).toEqual(expected);
      for (const digits of expected) widths.add(digits.length);
      for (const solver of solvers) {
        const known = { possible: new Uint16Array(size ** 2), refuted: new Uint16Array(size ** 2) };
        // In the shortest spells that get anywhere.
        for (let effort = 50; !solver.findPossible(checked(puzzle), known, effort);) effort *= 2;
        const masks = expected.map((digits) => digits.reduce((all, d) => all | (1 << (d - 1)), 0));
        expect([...known.possible]).toEqual(masks);
      }
    }
  }
  expect(widths.size).toBeGreaterThan(3);
});

test("a classic grid, a full one and an impossible one have their digits too", () => {
  const all = upTo(9).map((bit) => bit + 1);
  const found = candidatesInSolutions({ size: 9, givens: "1".padEnd(81, ".") });
  expect([found[0], found[1], found[80]]).toEqual([[1], all.slice(1), all]);
  const full = "1234341221434321";
  expect(candidatesInSolutions({ size: 4, givens: full }).join("")).toBe(full);
  const tooLong = empty(4, { clues: [{ rule: "thermo", cells: [0, 1, 2, 3, 7] }] });
  expect(candidatesInSolutions(tooLong)).toEqual(upTo(16).map(() => []));
});

test("the search for them can be cancelled, runs out of effort, and refuses an unknown rule", () => {
  const hard = empty(16, { clues: [{ rule: "anti-knight" }, { rule: "non-consecutive" }] });
  const control = new AbortController();
  let spells = 0;
  const onProgress = () => control.abort(new Error(`after ${++spells}`));
  expect(() => candidatesInSolutions(hard, { signal: control.signal, onProgress })).toThrow(
    "after 1",
  );
  expect(spells).toBe(1);
  expect(() => candidatesInSolutions(hard, { effort: 100 })).toThrow(SearchLimitError);
  expect(() => candidatesInSolutions(empty(4, { drawn: { shapes: [] } }))).toThrow(OtherRuleError);
});

test("the clue at fault is the first that cannot be met with those before it", () => {
  const [up, down] = [
    [0, 1],
    [1, 0],
  ].map((cells) => ({ rule: "thermo", cells }));
  const far = { rule: "v", cells: [14, 15] };
  const faultIn = (more) => clueAtFault(empty(4, more));
  expect(faultIn({ clues: [up, far] })).toBeNull();
  expect(faultIn({ clues: [up, far, down, far] })).toEqual({ field: "clues", index: 2 });
  const cages = [
    { sum: 3, cells: [0, 1] },
    { sum: 4, cells: [2, 3] },
  ];
  expect(faultIn({ cages, clues: [far] })).toEqual({ field: "cages", index: 1 });
  expect(faultIn({ givens: "11".padEnd(16, "."), clues: [up, down] })).toBeNull();
  expect(faultIn({ clues: [{ rule: "all-dots" }, far] })).toEqual({ field: "clues", index: 0 });
});
