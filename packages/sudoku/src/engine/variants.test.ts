import { expect, test } from "vitest";
import { digitsOf } from "../game/index.ts";
import seeds from "../generator/fixtures/variant-seeds.json";
import {
  applyStep,
  combinations,
  countSolutions,
  explain,
  generate,
  hint,
} from "../variants/index.ts";
import { NoUniqueSolutionError, rate, readText, solve } from "../variants/index.ts";
import { mixedPuzzle } from "../testing/mixed.ts";

test("no step contradicts the solution, and every technique of the variants' own is met", () => {
  const puzzles = [
    ...Object.values(seeds).map(readText),
    ...[2, 3, 4, 6].map((seed) => generate({ kind: "killer", level: "hard", seed }).puzzle),
    ...[2, 3, 4, 5].map((seed) => generate({ kind: "jigsaw", level: "hard", seed }).puzzle),
    ...Array.from({ length: 60 }, (_, seed) => mixedPuzzle(seed, [4, 6, 6, 9, 9, 16][seed % 6])),
  ];
  const met = new Set();
  for (const puzzle of puzzles.filter((puzzle) => countSolutions(puzzle) === 1)) {
    const right = digitsOf(solve(puzzle));
    const isRight = ({ row, col, digit }) => right[row * puzzle.size + col] === digit;
    const addsUp = ({ cells, arithmetic }) =>
      !arithmetic ||
      arithmetic.sum ===
        cells.reduce((sum, { row, col, role }) => {
          return sum + right[row * puzzle.size + col] * ({ pattern: 1, helper: -1 }[role] ?? 0);
        }, 0);
    const steps = explain(puzzle);
    const isSound = (step) =>
      step.placements.every(isRight) && !step.eliminations.some(isRight) && addsUp(step);
    expect(steps.filter((step) => !isSound(step))).toEqual([]);
    for (const { technique } of steps) met.add(technique);
  }
  const own = `cage-remainder cage-combinations single-leftover cage-fit cage-digit common-peer
    law-of-leftovers cage-in-unit cage-clash innies outies innies-and-outies`;
  expect([...met]).toEqual(expect.arrayContaining(own.split(/\s+/)));
});

test.each(["killer hard", "jigsaw hard", "6x6 hard"])(
  "hints follow the explanation: %s",
  (name) => {
    const puzzle = readText(seeds[name]);
    let position = { puzzle };
    for (const step of explain(puzzle)) {
      expect(hint(position)).toEqual({ kind: "step", ...step });
      position = applyStep(position, step);
    }
    expect([hint(position), position.digits]).toEqual([{ kind: "solved" }, solve(puzzle)]);
  },
);

test("a hint names mistakes first, up to the digit 16", () => {
  const puzzle = readText(seeds["16x16 easy"]);
  const cell = [...solve(puzzle)].findIndex(
    (digit, at) => digit === "G" && puzzle.givens[at] === ".",
  );
  const place = { row: cell >> 4, col: cell & 15 };
  const only = (value, rest) =>
    Array.from({ length: 256 }, (_, at) => (at === cell ? value : rest));
  expect(hint({ puzzle, digits: only(15, 0) })).toEqual({
    kind: "wrong-digit",
    mistakes: [{ ...place, digit: 15 }],
  });
  expect(hint({ puzzle, notes: only([1, 2], null) })).toEqual({
    kind: "struck-candidate",
    mistakes: [{ ...place, digit: 16 }],
  });
});

test("only a puzzle with one solution is rated", () => {
  expect(() => rate({ size: 4, givens: ".".repeat(16) })).toThrow(NoUniqueSolutionError);
});

test("a cage's combinations are listed", () => {
  expect(combinations(8, 3)).toEqual([
    [1, 2, 5],
    [1, 3, 4],
  ]);
  expect([combinations(7, 2, 4), combinations(2, 2)]).toEqual([[[3, 4]], []]);
});
