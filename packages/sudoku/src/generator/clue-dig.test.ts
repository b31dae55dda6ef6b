import { expect, test, vi } from "vitest";
import { hasClues, KIND, kindOf, textOf } from "../game/index.ts";
import { DEFAULT_EFFORT, solver } from "../solver/variants/solve.ts";
import { STALLED } from "../solver/wasm.ts";
import {
  countSolutions,
  explain,
  generate,
  KINDS,
  levelOf,
  LEVELS,
  solve,
} from "../variants/index.ts";
import { looksSet } from "./clues/looks.ts";
import seeds from "./fixtures/clue-seeds.json";

const CLUE_KINDS = KINDS.filter(hasClues);

test.each(CLUE_KINDS.flatMap((kind) => LEVELS.map((level) => [kind, level])))(
  "a seed gives the %s %s puzzle that it always has",
  (kind, level) => {
    const { puzzle, solution } = generate({ kind, level, seed: 1 });
    expect(textOf(puzzle)).toBe(seeds[`${kind} ${level}`]);
    expect([kindOf(textOf(puzzle)), levelOf(puzzle)]).toEqual([kind, level]);
    expect([countSolutions(puzzle), solve(puzzle)]).toEqual([1, solution]);
    expect(countSolutions({ ...puzzle, clues: [] })).toBe(2);
    expect(looksSet(puzzle, KIND[kind].clues.length)).toBe(true);
    const steps = explain(puzzle, { ladder: "teaching" });
    expect(steps.flatMap(({ placements }) => placements)).toHaveLength(
      puzzle.givens.match(/\./g).length,
    );
    expect(Math.max(...steps.map(({ rating }) => rating))).toBeLessThan(4.5);
  },
);

// Whether a short search ends in time is all that the solver's order of search could change.
test.each(CLUE_KINDS)("a seed gives the same %s puzzle if every short search gives up", (kind) => {
  const count = solver().count.bind(solver());
  const spy = vi
    .spyOn(solver(), "count")
    .mockImplementation((sudoku, limit, effort) =>
      effort < DEFAULT_EFFORT ? STALLED : count(sudoku, limit, effort),
    );
  try {
    expect(textOf(generate({ kind, level: "medium", seed: 1 }).puzzle)).toBe(
      seeds[`${kind} medium`],
    );
    expect(spy).toHaveReturnedWith(STALLED);
  } finally {
    spy.mockRestore();
  }
});
