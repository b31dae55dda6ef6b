// Usage: npm run conformance:variants -- [DIR] [--seeds N] [--kind KIND]
// Generates each kind at each level and checks the result; then explains every .jsonl set in DIR.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { blanksIn, digitsOf } from "ninedots-sudoku/game";
import {
  countSolutions,
  explain,
  generate,
  KINDS,
  levelOf,
  LEVELS,
} from "ninedots-sudoku/variants";
import type { Generated, Variant } from "ninedots-sudoku/variants";
import { cpuSeconds, readSets } from "./variants/sets.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: "string", default: "200" }, kind: { type: "string" } },
});

/** Whether the steps reach the solution. Throws at one that contradicts it. */
function isExplained(puzzle: Variant, solution: string): boolean {
  const right = digitsOf(solution);
  const isRight = ({ row, col, digit }: { row: number; col: number; digit: number }) =>
    right[row * puzzle.size + col] === digit;
  const steps = explain(puzzle);
  const unsound = steps.find(
    (step) => !step.placements.every(isRight) || step.eliminations.some(isRight),
  );
  if (unsound) throw new Error(`${unsound.technique} is unsound in ${JSON.stringify(puzzle)}`);
  return steps.flatMap((step) => step.placements).length === blanksIn(puzzle.givens);
}

const range = (list: number[]) => `${Math.min(...list)}–${Math.max(...list)}`;
const generated: Record<string, object> = {};
for (const kind of KINDS.filter((kind) => kind === (values.kind ?? kind))) {
  for (const level of LEVELS) {
    const made: Generated[] = [];
    const times = Array.from({ length: Number(values.seeds) }, (_, seed) =>
      cpuSeconds(() => made.push(generate({ kind, level, seed }))),
    ).sort((a, b) => a - b);
    made.forEach(({ puzzle, solution }, seed) => {
      const good = countSolutions(puzzle) === 1 && levelOf(puzzle) === level;
      if (!good || !isExplained(puzzle, solution))
        throw new Error(`${kind} ${level} ${seed} is bad`);
    });
    const ms = (share: number) => Math.round(times[Math.ceil(times.length * share) - 1]! * 1000);
    generated[`${kind} ${level}`] = {
      "median ms": ms(0.5),
      "95% ms": ms(0.95),
      "most ms": ms(1),
      blanks: range(made.map(({ puzzle }) => blanksIn(puzzle.givens))),
      rating: range(made.map(({ rating }) => rating)),
    };
  }
}
console.table(generated);

for (const given of positionals) {
  const folder = existsSync(join(given, "variants")) ? join(given, "variants") : given;
  for (const [name, puzzles] of readSets(folder)) {
    const finished = puzzles.filter((puzzle) => isExplained(puzzle, puzzle.solution));
    console.log(`${name}: ${finished.length} of ${puzzles.length} explained to the end`);
  }
}
