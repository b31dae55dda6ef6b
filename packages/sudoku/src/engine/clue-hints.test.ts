import { expect, test } from "vitest";
import { digitsOf } from "../geometry/digits.ts";
import { CLUE_TECHNIQUES } from "../logic/clue-techniques.ts";
import { apply, stepOn } from "../logic/finding.ts";
import { cellOf, digitOf, Grid } from "../logic/grid.ts";
import { Scene } from "../logic/scene.ts";
import { Random } from "../puzzle/random.ts";
import { sudokuOf } from "../puzzle/sudoku.ts";
import { REASONING } from "../techniques/clues/reasoning.ts";
import { cluedPuzzle, dug, LOCAL_RULES, randomClues } from "../testing/clues.ts";
import { mixedPuzzle } from "../testing/mixed.ts";
import { countSolutions, explain, solve } from "../variants/index.ts";
import { gridWith } from "./position.ts";
import { problemOf } from "./open.ts";
import { teachingLadderOf } from "./teaching-ladder.ts";

const isAboutClues = ({ techniques: [name] }) =>
  CLUE_TECHNIQUES.includes(name) || name === "alternating-chain";

/** Everything that any rung finds on the way must hold in a solution, be it one of many. */
function stepsOn({ puzzle, solution }) {
  const problem = problemOf(sudokuOf(puzzle));
  const [grid, right] = [Grid.of(problem.givens, problem.shape), digitsOf(solution)];
  const isRight = (mark) => right[cellOf(mark)] === digitOf(mark);
  const rungs = teachingLadderOf(problem).filter(isAboutClues);
  const steps = [];
  for (let turn = 0; grid.blanks > 0; turn++) {
    const scene = new Scene(grid, problem, "patterns");
    const all = rungs.flatMap(({ find, tenths }) =>
      tenths < 30 || turn % 3 === 2 ? find(scene) : [],
    );
    const unsound = all.find(({ placement, strikes }) =>
      placement ? !isRight(placement) : strikes.some(isRight),
    );
    expect(unsound && [stepOn(grid.shape, unsound), JSON.stringify(puzzle)]).toBeUndefined();
    for (const one of new Map(all.map((one) => [one.technique, one])).values())
      steps.push(stepOn(grid.shape, one));
    for (const one of all) if (!one.placement && one.tenths < 30) apply(grid, one);
    const gaps = right.flatMap((_, cell) => (grid.values[cell] ? [] : cell));
    const cell = gaps[(7 * turn) % gaps.length];
    if (turn % 3 === 2) grid.place(cell, right[cell]);
    if (turn > 4 * grid.shape.size) break;
  }
  return steps;
}

test("every step about clues is sound on random mixes of all the rules", () => {
  const sizes = [4, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 8, 9, 9, 9];
  const steps = sizes.flatMap((size, seed) =>
    stepsOn(cluedPuzzle(seed, size, { count: 8, percent: 15 })),
  );
  const whispers = cluedPuzzle(1, 6, { rules: ["whisper", "region-sum"], count: 6, percent: 10 });
  steps.push(...stepsOn(whispers));
  const met = new Set(steps.map(({ technique }) => technique));
  expect(CLUE_TECHNIQUES.filter((name) => !met.has(name))).toEqual([]);
  expect(steps.some(({ links }) => links.some(({ within }) => within?.kind === "clue"))).toBe(true);
});

/** Every rule, with regions, and in every other puzzle with cages and diagonals too. */
function mixOf(seed, size) {
  if (seed % 2) return cluedPuzzle(seed, size, { count: size + 2 });
  const base = mixedPuzzle(seed, size);
  const solution = solve(base);
  const clues = randomClues(digitsOf(solution), LOCAL_RULES, 5, new Random(seed), base.regions);
  return { puzzle: { ...base, clues }, solution };
}

test.each([
  [6, 60],
  [9, 4],
])("the whole teaching ladder is sound on mixes of size %i", (size, count) => {
  const rules = new Set();
  for (let seed = 0; seed < count; seed++) {
    const mix = mixOf(seed, size);
    const fewest = size === 9 ? 14 : 0;
    const puzzle = dug(mix.puzzle, mix.solution, countSolutions, new Random(seed), fewest);
    const isRight = ({ row, col, digit }) => mix.solution[row * size + col] === `${digit}`;
    const steps = explain(puzzle, { ladder: "teaching" });
    const unsound = steps.find(
      ({ placements, eliminations }) => !placements.every(isRight) || eliminations.some(isRight),
    );
    expect(unsound, JSON.stringify(puzzle)).toBeUndefined();
    for (const { clues = [] } of steps) for (const { rule } of clues) rules.add(rule);
  }
  expect(rules.size).toBeGreaterThan(size === 6 ? 17 : 5);
});

/** What a technique strikes first on an empty 9 × 9 with these clues and notes, as "cell:digits". */
function struckBy(technique, clues, notes = {}) {
  const problem = problemOf(sudokuOf({ size: 9, givens: ".".repeat(81), clues }));
  const masks = Array.from({ length: 81 }, (_, cell) =>
    [...(notes[cell] ?? "")].reduce((mask, digit) => mask | (1 << digit), 0),
  );
  const grid = gridWith(problem.shape, [], masks);
  const rung = problem.ruleRungs.find(({ techniques }) => techniques[0] === technique);
  const strikes = rung.find(grid, 1)[0].strikes.toSorted((a, b) => a - b);
  const lostBy = (cell) => strikes.filter((mark) => cellOf(mark) === cell).map(digitOf);
  return [...new Set(strikes.map(cellOf))]
    .map((cell) => `${cell}:${lostBy(cell).join("")}`)
    .join(" ");
}

const ROW = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const clue = (rule, cells, more) => [{ rule, cells, ...more }];

// prettier-ignore
test.each([
  ["thermo-room", clue("thermo", [0, 1, 2]), {}, "0:89 1:19 2:12"],
  ["thermo-room", clue("thermo", [0, 1, 2]), { 0: "56", 1: "2345678", 2: "3456789" }, "1:2345 2:3456"],
  ["greater-sign", clue("greater", [0, 1]), { 0: "23", 1: "12345" }, "1:345"],
  ["arrow-sum", clue("arrow", [9, 0, 1, 2]), {}, "0:789 1:789 2:789"],
  ["arrow-sum", clue("arrow", [9, 0, 1, 2]), { 0: "123456", 1: "123456", 2: "123456" }, "9:12345"],
  ["pair-digits", clue("whisper", [0, 1, 2]), {}, "0:5 1:5 2:5"],
  ["pair-digits", clue("black-dot", [0, 1]), {}, "0:579 1:579"],
  ["whisper-sides", clue("whisper", [0, 1, 2]), { 0: "12" }, "1:12345 2:56789"],
  ["pair-fit", clue("white-dot", [0, 1]), { 0: "27" }, "1:24579"],
  ["renban-run", clue("renban", [0, 1, 2]), { 0: "1" }, "1:456789 2:456789"],
  ["diagonal-sum", clue("little-killer", [1, 9], { value: 16 }), {}, "1:123456 9:123456"],
  ["region-total", clue("region-sum", [0, 1, 2, 3]), { 0: "123", 1: "123", 2: "123" }, "3:12345"],
  ["between-ends", clue("between", [0, 1, 2]), {}, "1:19"],
  ["sandwich-crusts", clue("sandwich", ROW, { value: 35 }), {}, "1:19 2:19 3:19 4:19 5:19 6:19 7:19"],
  ["quadruple-digits", clue("quadruple", [0, 1, 9, 10], { digits: [1, 2] }), { 0: "89", 1: "89" }, "9:3456789 10:3456789"],
  ["clue-fit", clue("whisper", [0, 1, 2]), { 1: "1469" }, "0:5 1:46 2:5"],
  ["clue-clash", [...clue("black-dot", [0, 1]), ...clue("black-dot", [1, 2])], {}, "0:35679 1:1356789 2:35679"],
  ["crowded-unit", [{ rule: "non-consecutive" }], Object.fromEntries([2, 3, 4, 5, 6, 7, 8].map((cell) => [cell, "12346789"])), "1:46"],
])("%s reasons as a person would", (technique, clues, notes, expected) => {
  expect(struckBy(technique, clues, notes)).toBe(expected);
});

test("a digit that a dot must hold leaves the cells that see both its sides", () => {
  const struck = struckBy("clue-digit", clue("black-dot", [2, 3]), { 2: "48", 3: "248" });
  expect(struck).toBe("0:4 1:4 4:4 5:4 6:4 7:4 8:4");
});

test("a rule with no reasoning of its own still gets the general steps", () => {
  const { arrow } = REASONING;
  delete REASONING.arrow;
  try {
    expect(struckBy("clue-fit", clue("arrow", [0, 1, 2]))).toBe("0:12 1:9 2:9");
  } finally {
    REASONING.arrow = arrow;
  }
});
