import { expect, test } from "vitest";
import { digitsOf } from "../geometry/digits.ts";
import { findSteps, TEACHING_ORDER, TECHNIQUES } from "../index.ts";
import { lessonFor, lessonNamed, LESSONS, practises } from "../lessons/lessons.ts";
import { kindOf } from "../puzzle/sudoku.ts";
import { exampleOf, needs, practiceOf, puzzleFor } from "./exercises.ts";
import { PUZZLES } from "./puzzles.ts";
import { sketchOf } from "./sketch.ts";
import { SKETCHES } from "./sketches.ts";

// After a change to a ladder, `npm run course:puzzles` mends what fails here.
test.each(LESSONS)("$id has its example, its practice and puzzles that need it", (lesson) => {
  expect(PUZZLES[lesson.id].length).toBeGreaterThanOrEqual(4);
  expect(PUZZLES[lesson.id].filter((puzzle) => !needs(lesson, puzzle))).toEqual([]);
  expect(sketchOf(exampleOf(lesson))).toEqual(SKETCHES[lesson.id]);

  const { puzzle, solution, step, instances } = practiceOf(lesson, 1);
  expect(kindOf(puzzle)).toBe(lesson.kind);
  const right = digitsOf(solution);
  const isTrue = ({ row, col, digit }) => right[row * Math.sqrt(right.length) + col] === digit;
  expect(instances.length).toBeGreaterThan(0);
  for (const one of [step, ...instances]) {
    expect(practises(lesson, one)).toBe(true);
    expect(one.placements.every(isTrue) && !one.eliminations.some(isTrue)).toBe(true);
  }
});

test("practice accepts every instance that the library finds", () => {
  for (const id of ["hidden-single-box", "pointing", "xy-chain"]) {
    const exercise = practiceOf(lessonNamed(id), 2);
    expect(exercise.instances).toEqual(
      expect.arrayContaining(findSteps(exercise, id, { ladder: "teaching" })),
    );
  }
  expect(practiceOf(lessonNamed("forcing-chains"), 2).instances.length).toBeGreaterThan(1);
});

test.each([
  "cage-combinations",
  "cage-fit",
  "cage-digit",
  "cage-in-unit",
  "cage-clash",
  "innies",
  "common-peer",
  "law-of-leftovers",
])("practice of %s accepts more than the step that a hint would give", (id) => {
  const effectsOf = ({ instances }) =>
    new Set(instances.map((one) => JSON.stringify(one.eliminations)));
  const hasSeveral = (seed) => effectsOf(practiceOf(lessonNamed(id), seed)).size > 1;
  expect([1, 2, 3, 4, 5, 6, 7, 8].some(hasSeveral)).toBe(true);
});

test("one seed gives one position or puzzle, and another a new one", () => {
  const lesson = lessonNamed("x-wing");
  expect(practiceOf(lesson, "a")).toEqual(practiceOf(lesson, "a"));
  const puzzles = [1, 2, 3, 4, 5].map((seed) => puzzleFor(lesson, seed));
  expect(new Set([...puzzles, ...PUZZLES["x-wing"]]).size).toBe(5 + PUZZLES["x-wing"].length);
  expect(puzzles.every((puzzle) => needs(lesson, puzzle))).toBe(true);
  expect(needs(lessonNamed("naked-pair"), puzzles[0])).toBe(false);
});

test("every step of the teaching ladder has a lesson, and the course follows the ladder", () => {
  expect(TEACHING_ORDER.filter((technique) => !lessonFor({ technique, variant: "plain" }))).toEqual(
    [],
  );
  const places = LESSONS.filter(({ kind }) => kind === "classic").map(({ techniques }) =>
    TEACHING_ORDER.indexOf(techniques[0]),
  );
  expect(places).toEqual([...places].sort((a, b) => a - b));
  const single = { technique: "naked-single", variant: "plain" };
  expect(["classic", "6x6", "killer"].map((kind) => lessonFor(single, kind).id)).toEqual([
    "naked-single",
    "candidates",
    "naked-single",
  ]);
});

test("a step about a clue leads to the lesson on that clue, in any puzzle", () => {
  const idFor = (technique, rule) => lessonFor({ technique, clues: [{ rule }] }, null).id;
  expect(["whisper", "black-dot", "x"].map((rule) => idFor("pair-digits", rule))).toEqual([
    "whisper-sides",
    "pair-fit",
    "pair-fit",
  ]);
});

test("the techniques up to 4.5 keep their lessons' addresses", () => {
  const easier = TECHNIQUES.filter(({ rating }) => rating <= 4.5);
  expect(easier.filter(({ technique }) => !lessonNamed(technique))).toEqual([]);
});
