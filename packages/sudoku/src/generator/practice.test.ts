import { expect, test } from "vitest";
import { findPractice, GenerateError, hint, solve, TECHNIQUES } from "../index.ts";

const taught = TECHNIQUES.filter(({ rating }) => rating <= 4.5).map(({ technique }) => technique);

test.each(taught)("a position for %s has it as the next step", (technique) => {
  const practice = findPractice(technique, 1);
  expect(practice.step.technique).toBe(technique);
  expect(solve(practice.puzzle)).toBe(practice.solution);
  expect(hint(practice)).toMatchObject(
    technique === "direct-claiming" ? { technique: "direct-pointing" } : practice.step,
  );
});

test("a seed fixes the position", () => {
  expect(findPractice("x-wing", 5)).toEqual(findPractice("x-wing", 5));
  expect(findPractice("x-wing", 5)).not.toEqual(findPractice("x-wing", 6));
});

test.each(["jellyfish", "guessing"])("there is no practice for %s", (technique) => {
  expect(() => findPractice(technique, 1)).toThrow(GenerateError);
});
