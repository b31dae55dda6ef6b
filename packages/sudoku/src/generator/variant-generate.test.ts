import { expect, test } from "vitest";
import { hasClues, kindOf, textOf } from "../game/index.ts";
import {
  countSolutions,
  generate,
  GenerateError,
  KINDS,
  levelOf,
  LEVELS,
  rate,
  solve,
} from "../variants/index.ts";
import seeds from "./fixtures/variant-seeds.json";

test.each(
  KINDS.filter((kind) => !hasClues(kind)).flatMap((kind) => LEVELS.map((level) => [kind, level])),
)("a seed gives the %s %s puzzle that it always has", (kind, level) => {
  const { puzzle, solution, rating } = generate({ kind, level, seed: 1 });
  expect(textOf(puzzle)).toBe(seeds[`${kind} ${level}`]);
  expect([kindOf(textOf(puzzle)), levelOf(puzzle)]).toEqual([kind, level]);
  expect([countSolutions(puzzle), solve(puzzle)]).toEqual([1, solution]);
  expect(rate(puzzle)).toEqual({ rating, technique: expect.any(String) });
});

test("each jigsaw has a shape of its own", () => {
  const layouts = [1, 2, 3].map(() => generate({ kind: "jigsaw", level: "easy" }).puzzle.regions);
  expect(new Set(layouts).size).toBe(3);
});

test("a killer whose cages give the digits away fits no level", () => {
  const { puzzle, solution } = generate({ kind: "killer", level: "medium", seed: 1 });
  const [first, ...rest] = puzzle.cages;
  const singles = first.cells.map((cell) => ({ sum: Number(solution[cell]), cells: [cell] }));
  expect(levelOf({ ...puzzle, cages: [...singles, ...rest] })).toBeNull();
});

test("an unknown kind or level is refused with the choices", () => {
  expect(() => generate({ kind: "5x5", level: "easy" })).toThrow(/one of 4x4, 6x6/);
  expect(() => generate({ kind: "killer", level: "maniac" })).toThrow(GenerateError);
});
