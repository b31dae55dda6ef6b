// Usage: npm run conformance:variants -- [DIR] [--seeds N] [--kind KIND]
// Generates each kind at each level and checks the result; then explains every .jsonl set in DIR,
// or in its folders variants and clues, and plays it by hints on the teaching ladder.
// --seeds 0 leaves out the generating. It fails on an unsound step, and on a target that is missed.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { blanksIn, digitsOf, KIND } from "ninedots-sudoku/game";
import {
  applyStep,
  countSolutions,
  explain,
  generate,
  hint,
  KINDS,
  levelOf,
  LEVELS,
  rate,
} from "ninedots-sudoku/variants";
import type { Generated, Position, Step, Variant } from "ninedots-sudoku/variants";
import { looksSet } from "../packages/sudoku/src/generator/clues/looks.ts";
import { cpuSeconds, readSets } from "./variants/sets.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: "string", default: "200" }, kind: { type: "string" } },
});

/** Whether the steps reach the solution. Throws at one that contradicts it. */
function isExplained(puzzle: Variant, solution: string, steps = explain(puzzle)): boolean {
  const right = digitsOf(solution);
  const isRight = ({ row, col, digit }: { row: number; col: number; digit: number }) =>
    right[row * puzzle.size + col] === digit;
  const unsound = steps.find(
    (step) => !step.placements.every(isRight) || step.eliminations.some(isRight),
  );
  if (unsound) throw new Error(`${unsound.technique} is unsound in ${JSON.stringify(puzzle)}`);
  return steps.flatMap((step) => step.placements).length === blanksIn(puzzle.givens);
}

/** Takes every hint, and adds the CPU milliseconds of each to `times`. */
function hintsFor(puzzle: Variant, times: number[]): Step[] {
  const steps: Step[] = [];
  let position: Position = { puzzle };
  for (;;) {
    let next!: ReturnType<typeof hint>;
    times.push(1000 * cpuSeconds(() => (next = hint(position, { ladder: "teaching" }))));
    if (next.kind !== "step") return steps;
    steps.push(next);
    position = applyStep(position, next);
  }
}

/** It has several solutions without its clues, looks set by a person, and takes no chain. */
function isWellSet(puzzle: Variant, rules: number): boolean {
  const isChain = ({ chains, technique }: Step) =>
    chains.length > 0 || /chain|loop|cycle/.test(technique);
  return (
    countSolutions({ ...puzzle, clues: [] }) > 1 &&
    looksSet(puzzle, rules) &&
    ![...explain(puzzle), ...explain(puzzle, { ladder: "teaching" })].some(isChain)
  );
}

const LIMIT_MS = 1000;

const range = (list: number[]) => `${Math.min(...list)}–${Math.max(...list)}`;
const generated: Record<string, object> = {};
for (const kind of KINDS.filter((kind) => kind === (values.kind ?? kind) && values.seeds !== "0")) {
  for (const level of LEVELS) {
    const made: Generated[] = [];
    const times = Array.from({ length: Number(values.seeds) }, (_, seed) =>
      cpuSeconds(() => made.push(generate({ kind, level, seed }))),
    ).sort((a, b) => a - b);
    const { clues } = KIND[kind];
    made.forEach(({ puzzle, solution }, seed) => {
      const good = countSolutions(puzzle) === 1 && levelOf(puzzle) === level;
      if (!good || !isExplained(puzzle, solution) || (clues && !isWellSet(puzzle, clues.length)))
        throw new Error(`${kind} ${level} ${seed} is bad`);
    });
    const ms = (share: number) => Math.round(times[Math.ceil(times.length * share) - 1]! * 1000);
    if (clues && ms(0.95) >= LIMIT_MS) process.exitCode = 1;
    generated[`${kind} ${level}`] = {
      "median ms": ms(0.5),
      "95% ms": ms(0.95),
      "most ms": ms(1),
      blanks: range(made.map(({ puzzle }) => blanksIn(puzzle.givens))),
      rating: range(made.map(({ rating }) => rating)),
    };
  }
}
if (values.seeds !== "0") console.table(generated);

/** How many of a set the teaching ladder must finish. */
const TARGETS: Record<string, number> = { "by-setters": 35 };

function spread(times: number[]): string {
  times.sort((a, b) => a - b);
  const ms = (share: number) => times[Math.ceil(times.length * share) - 1]!.toFixed(1);
  return `${ms(0.5)} ms at the median, ${ms(0.9)} at the 90th percentile, ${ms(0.99)} at the 99th and ${ms(1)} at most`;
}

for (const given of positionals) {
  const inner = ["variants", "clues"].map((name) => join(given, name)).filter(existsSync);
  const sets = (inner.length > 0 ? inner : [given]).flatMap(readSets);
  for (const [name, puzzles] of sets.filter(([name]) => name === (values.kind ?? name))) {
    const [rating, hinting, walking]: [number[], number[], number[]] = [[], [], []];
    for (const puzzle of puzzles) rating.push(1000 * cpuSeconds(() => rate(puzzle)));
    const rated = puzzles.filter((puzzle) => isExplained(puzzle, puzzle.solution));
    const taught = puzzles.filter((puzzle) => {
      let steps!: Step[];
      walking.push(1000 * cpuSeconds(() => (steps = hintsFor(puzzle, hinting))));
      return isExplained(puzzle, puzzle.solution, steps);
    });
    console.log(
      `${name}: of ${puzzles.length}, the rating ladder finishes ${rated.length} and the teaching one ${taught.length}.`,
      `\n  A rating takes ${spread(rating)}.`,
      `\n  A hint takes ${spread(hinting)}.`,
      `\n  All of a puzzle's hints take ${spread(walking)}.`,
    );
    if (taught.length >= (TARGETS[name] ?? 0)) continue;
    console.error(`${name}: the teaching ladder must finish ${TARGETS[name]}`);
    process.exitCode = 1;
  }
}
