import fc from "fast-check";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { toCells } from "../board/puzzle.ts";
import { fillGrid } from "../generator/fill.ts";
import { lineOf } from "../geometry/digits.ts";
import { Board, InvalidPuzzleError } from "../index.ts";
import { Random } from "../puzzle/random.ts";
import { REFERENCE, REFERENCE_SOLUTION } from "../testing/reference.ts";
import { countSimply } from "../testing/simple-solver.ts";
import { engineOf, simdKernel } from "./kernel.ts";
import { PatientSearch } from "./patient.ts";
import { Solver } from "./solver.ts";
import { instantiate, STALLED } from "./wasm.ts";
import { createPlainKernel, SCALAR_KERNEL_BASE64 } from "./plain.generated.js";

const EMPTY = ".".repeat(81);
const engines = {
  simd: engineOf(simdKernel()),
  scalar: engineOf(instantiate(SCALAR_KERNEL_BASE64)),
  plain: engineOf(createPlainKernel()),
};
const [simd, ...others] = Object.values(engines).map((engine) => new Solver(engine));
const bytesOf = (text) => new TextEncoder().encode(text);
const textOf = (bytes) => new TextDecoder().decode(bytes);

/** Few givens, with no repeat and no solution, that a fixed order of guesses gets lost in. */
const STALLING =
  "....4...5..2............214...........3..........5....3.4....51.........15....34.";

/** Some cells of a full grid, of which a few may be changed. */
const grids = (fewestGivens) =>
  fc
    .tuple(fc.nat(), fc.integer({ min: fewestGivens, max: 50 }), fc.nat(2))
    .map(([seed, givens, slips]) => {
      const random = new Random(seed);
      const full = fillGrid(random);
      const kept = random.shuffled([...full.keys()]).slice(0, givens);
      if (slips === 2 && givens > 0) full[kept[0]] = random.below(9) + 1;
      return lineOf(full.map((digit, cell) => (kept.includes(cell) ? digit : 0)));
    });

function expectSolves(solution, puzzle) {
  expect(solution).toMatch(new RegExp(`^${puzzle.replaceAll(".", "[1-9]")}$`));
  expect(countSimply(solution, 1)).toBe(1);
}

describe.each(Object.keys(engines))("the %s engine", (name) => {
  const solver = new Solver(engines[name]);

  test("solves strings with either blank, and boards", () => {
    for (const puzzle of [REFERENCE, REFERENCE.replaceAll(".", "0"), Board.fromLine(REFERENCE)]) {
      expect(solver.find(puzzle, 2)).toEqual([REFERENCE_SOLUTION]);
    }
  });

  test("counts empty, full and contradictory grids", () => {
    expect([0, 1, 2, 5000].map((limit) => solver.count(EMPTY, limit))).toEqual([0, 1, 2, 5000]);
    expect(solver.count(REFERENCE_SOLUTION, Infinity)).toBe(1);
    expect(solver.count(`58${REFERENCE_SOLUTION.slice(2)}`, 2)).toBe(0);
    for (const second of [1, 8, 10, 72]) {
      expect(solver.count(`1${".".repeat(second - 1)}1`.padEnd(81, "."), 2)).toBe(0);
    }
  });

  test("agrees with a simple solver", () => {
    const seen = new Set();
    fc.assert(
      fc.property(grids(24), (puzzle) => {
        const solutions = solver.find(puzzle, 5);
        expect(new Set(solutions).size).toBe(countSimply(puzzle, 5));
        for (const solution of solutions) expectSolves(solution, puzzle);
        seen.add(solutions.length);
      }),
      { numRuns: 300 },
    );
    expect([...seen]).toEqual(expect.arrayContaining([0, 1, 2, 5]));
  });

  test("hands a grid that stalls it to the patient search", () => {
    engines[name].puzzles.set(bytesOf(STALLING));
    engines[name].run(1, 81, 2, 20_000, 0);
    expect(engines[name].counts[0]).toBe(STALLED);
    expect(solver.count(STALLING, 2)).toBe(0);
    expect([...solver.batch(bytesOf(STALLING + REFERENCE)).counts]).toEqual([0, 1]);
  });

  test("answers a batch of any length, of characters or values", () => {
    const lines = [REFERENCE, EMPTY, "11".padEnd(81, ".")];
    const text = Array.from({ length: 2500 }, (_, i) => lines[i % 3]).join("\n");
    const { counts, solutions } = solver.batch(bytesOf(text), { stride: 82, limit: 3 });
    expect([...counts]).toEqual(Array.from({ length: 2500 }, (_, i) => [1, 3, 0][i % 3]));
    expect(textOf(solutions.slice(-4 * 81))).toBe(
      REFERENCE_SOLUTION + solver.find(EMPTY, 1)[0] + "\0".repeat(81) + REFERENCE_SOLUTION,
    );
    expect(textOf(solver.batch(toCells(REFERENCE)).solutions)).toBe(REFERENCE_SOLUTION);
    expect(solver.batch(new Uint8Array()).counts).toHaveLength(0);
  });

  test("refuses what is no puzzle or no limit", () => {
    for (const puzzle of ["", REFERENCE + "1", REFERENCE.replace("8", "/"), null, 5, {}]) {
      expect(() => solver.count(puzzle, 2)).toThrow(InvalidPuzzleError);
    }
    for (const limit of [-1, 1.5, NaN, "2"]) {
      expect(() => solver.count(REFERENCE, limit)).toThrow(RangeError);
    }
    // The kernel would take a tab for the value 9.
    for (const odd of "\t\0/:é\u0131\ud83d")
      expect(() => solver.count(`..${odd}`.padEnd(81, "."), 2)).toThrow("Cell 3 is");
    expect(() => solver.find(EMPTY, 1001)).toThrow(RangeError);
    expect(() => solver.batch(bytesOf(EMPTY + "12"))).toThrow("the last one has 2");
    expect(() => solver.batch(bytesOf(EMPTY + "..x".padEnd(81, ".")))).toThrow(
      "Cell 3 of puzzle 2",
    );
  });
});

test("both engines give the same solutions in the same order", () => {
  fc.assert(
    fc.property(grids(0), (puzzle) => {
      for (const other of others) expect(other.find(puzzle, 20)).toEqual(simd.find(puzzle, 20));
    }),
    { numRuns: 500 },
  );
});

test("the patient search agrees with the fast one", () => {
  fc.assert(
    fc.property(grids(10), (puzzle) => {
      const out = new Uint8Array(81);
      const count = new PatientSearch().count(toCells(puzzle), 30, out);
      expect(count).toBe(simd.count(puzzle, 30));
      if (count > 0) expectSolves(textOf(out), puzzle);
    }),
  );
});

afterEach(() => vi.unstubAllGlobals());

test("the library works without WebAssembly", async () => {
  vi.stubGlobal("WebAssembly", undefined);
  vi.resetModules();
  // The next file in this process must not get modules that found no WebAssembly.
  onTestFinished(() => void vi.resetModules());
  const { solve, countSolutions } = await import("./solve.ts");
  expect(simdKernel()).toBeUndefined();
  expect(solve(REFERENCE)).toBe(REFERENCE_SOLUTION);
  expect(solve("11".padEnd(81, "."))).toBeNull();
  expect(countSolutions(EMPTY)).toBe(2);
});
