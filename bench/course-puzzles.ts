// Usage: npm run course:puzzles -- [SEED [LESSON…]]
// Rewrites the puzzles of the course. A lesson keeps those that still need its technique, so after
// a change to a ladder only the missing ones are looked for. For the lessons that are named, it looks
// for clearer ones too.
import { writeFileSync } from "node:fs";
import { hasClues, KIND, type Lesson, LESSONS, practises } from "ninedots-sudoku/game";
import { lineOf, puzzleOf, textOf } from "ninedots-sudoku/game";
import { generate, type Kind as VariantKind, type Level, LEVELS } from "ninedots-sudoku/variants";
import { exerciseIn, needs, solutionOf } from "../packages/sudoku/src/course/exercises.ts";
import { PUZZLES } from "../packages/sudoku/src/course/puzzles.ts";
import { sketchOf } from "../packages/sudoku/src/course/sketch.ts";
import { Tutor } from "../packages/sudoku/src/course/tutor.ts";
import { fillGrid } from "../packages/sudoku/src/generator/fill.ts";
import { digOut } from "../packages/sudoku/src/generator/order-search.ts";
import { DEMANDS } from "../packages/sudoku/src/generator/levels.ts";
import { clueRungsOf } from "../packages/sudoku/src/techniques/clues/ladder.ts";
import { Random } from "../packages/sudoku/src/puzzle/random.ts";
import { apply } from "../packages/sudoku/src/logic/finding.ts";
import { nextFinding } from "../packages/sudoku/src/engine/rating-ladder.ts";
import { nakedSingles } from "../packages/sudoku/src/techniques/patterns/singles.ts";
import { TEACHING_ORDER } from "../packages/sudoku/src/engine/teaching-ladder.ts";

const FOLDER = "packages/sudoku/src/course";
const [FEWEST, KEPT, COMPARED, TAILORINGS] = [4, 6, 20, 6];
const [seed = 1, ...named] = process.argv.slice(2);
const random = new Random(seed);

const stillGood = (lesson: Lesson) =>
  (PUZZLES[lesson.id] ?? []).filter((puzzle) => needs(lesson, puzzle));
const found = new Map(LESSONS.map((lesson) => [lesson, stillGood(lesson)]));
const unfinished = new Set(
  LESSONS.filter((lesson) => found.get(lesson)!.length < FEWEST || named.includes(lesson.id)),
);
const changed = new Set(unfinished);

function ceilingOf(tutor: Tutor, { techniques }: Lesson): number {
  const technique = techniques.at(-1)!;
  // Of a technique with several ratings, the highest.
  return tutor.hardness({ technique, variant: "type-1", rating: Infinity });
}

/** Solves, and makes a digit a given wherever something harder than the ceiling would be needed. */
function tailored(puzzle: string, lessons: Lesson[]): { puzzle: string; met: Set<Lesson> } {
  const [tutor, solution] = [new Tutor(puzzle, lessons[0]!.techniques), solutionOf(puzzle)];
  const ceiling = Math.max(...lessons.map((lesson) => ceilingOf(tutor, lesson)));
  const [grid, met] = [tutor.start(), new Set<Lesson>()];
  const skipsSingles = lessons.every(
    ({ kind, chapter }) => kind === "classic" && chapter !== "singles",
  );
  while (grid.blanks > 0) {
    const single = skipsSingles && (nextFinding(grid, 15) ?? nakedSingles(grid, 1)[0]);
    const finding = single || tutor.easiest(grid);
    const step = single ? undefined : finding && tutor.stepOf(finding);
    if (single || (step && tutor.hardness(step) <= ceiling)) {
      for (const lesson of lessons) if (step && practises(lesson, step)) met.add(lesson);
      apply(grid, finding!);
      continue;
    }
    const gaps = [...grid.values.keys()].filter((cell) => grid.values[cell] === 0);
    const cell = gaps[random.below(gaps.length)]!;
    grid.place(cell, (tutor.problem.givens[cell] = Number(solution[cell])));
  }
  return { puzzle: puzzleOf(tutor.problem.shape, [...tutor.problem.givens]), met };
}

/** Lower for a clearer picture, in a puzzle with fewer hard steps. */
function costOf(lesson: Lesson, puzzle: string): number {
  const { step, notes, digits } = exerciseIn(lesson, puzzle)!;
  const tutor = new Tutor(puzzle);
  const isHard = (technique: string) => TEACHING_ORDER.indexOf(technique as never) > 14;
  const hardSteps = [...tutor.walk(tutor.start())].filter(({ technique }) => isHard(technique));
  const indirect = step.variant === "after-eliminations" || step.variant === "ring" ? 5 : 0;
  const first = lesson.techniques[0] === step.technique ? 0 : 3;
  const size = lesson.id.includes("single") ? 0 : step.cells.length + step.links.length;
  const inSets =
    step.sets?.flatMap(({ cells }) => cells.map(({ row, col }) => `${row} ${col}`)) ?? [];
  const shared = inSets.length - new Set(inSets).size;
  const cramped = step.links.filter(
    ({ from: [a], to: [b] }) => Math.abs(a!.row - b!.row) + Math.abs(a!.col - b!.col) === 1,
  );
  // A clue is clearest while it is empty, and an arrow by what it asks of its circle.
  const [{ cells: clue } = { cells: [] }] = step.clues ?? [];
  const filled = clue.filter(
    ({ row, col }) => digits[row * Math.sqrt(digits.length) + col] !== ".",
  );
  const backwards = step.technique === "arrow-sum" && step.variant === "at-most" ? 5 : 0;
  return (
    2 * filled.length +
    backwards +
    size +
    5 * shared +
    2 * cramped.length +
    indirect +
    first +
    hardSteps.length / 2 +
    notes.flat().length / 60
  );
}

/** A puzzle with clues takes long to make, so it is of a level that has the lesson's technique. */
function levelFor({ kind, techniques }: Lesson): Level {
  const rung = clueRungsOf(KIND[kind].clues ?? []).find(
    (one) => one.techniques[0] === techniques[0],
  );
  const fits = (level: Level) => rung!.tenths <= DEMANDS[kind][level]!.tenths[1];
  return rung ? LEVELS.find(fits)! : LEVELS[random.below(3)]!;
}

function freshPuzzle(lesson: Lesson): string {
  const { kind } = lesson;
  if (kind === "classic")
    return lineOf([...digOut(fillGrid(random), random.shuffled([...Array(81).keys()]))]);
  const level = levelFor(lesson);
  return textOf(generate({ kind: kind as VariantKind, level, seed: random.below(2 ** 30) }).puzzle);
}

function write(): void {
  const lists = LESSONS.map((lesson) => {
    const costed = found
      .get(lesson)!
      .map((puzzle) => ({ puzzle, cost: changed.has(lesson) ? costOf(lesson, puzzle) : 0 }));
    const best = costed.sort((a, b) => a.cost - b.cost).slice(0, KEPT);
    return { lesson, puzzles: best.map(({ puzzle }) => puzzle) };
  });
  const table = (valueOf: (list: (typeof lists)[number]) => unknown) =>
    JSON.stringify(Object.fromEntries(lists.map((list) => [list.lesson.id, valueOf(list)])));
  const head = (about: string) =>
    `// Written by \`npm run course:puzzles\`. ${about}\n` +
    'import type { LessonId } from "../lessons/lessons.ts";\n';
  writeFileSync(
    `${FOLDER}/puzzles.ts`,
    `${head("Each list's first is its lesson's worked example.")}
export const PUZZLES: Record<LessonId, string[]> = ${table(({ puzzles }) => puzzles)};`,
  );
  const sketches = table(
    ({ lesson, puzzles: [first] }) => first && sketchOf(exerciseIn(lesson, first)!),
  );
  writeFileSync(
    `${FOLDER}/sketches.ts`,
    `${head("Each lesson's worked example, for its thumbnail.")}import type { Sketch } from "./sketch.ts";

// prettier-ignore
export const SKETCHES: Record<LessonId, Sketch> = ${sketches.replaceAll(/"[\w-]+":\{/g, "\n  $&")};`,
  );
}

for (let round = 1; unfinished.size > 0; round++) {
  const first = [...unfinished][0]!;
  const { kind } = first;
  const wanted = hasClues(kind) ? [first] : [...unfinished].filter((one) => one.kind === kind);
  const { puzzle, met } = tailored(freshPuzzle(first), wanted);
  for (const lesson of met) {
    for (let tried = 0; tried < TAILORINGS; tried++) {
      const made = tailored(puzzle, [lesson]).puzzle;
      if (!needs(lesson, made)) continue;
      found.get(lesson)!.push(made);
      break;
    }
  }
  // A rare technique makes do with fewer puzzles.
  const enough = round >= 3000 ? FEWEST : hasClues(kind) ? KEPT + 2 : COMPARED;
  for (const lesson of wanted) if (found.get(lesson)!.length >= enough) unfinished.delete(lesson);
  if (round % 4000 > 0 && unfinished.has(first)) continue;
  console.log(round, [...unfinished].map((one) => `${one.id} ${found.get(one)!.length}`).join());
  write();
}
write();
