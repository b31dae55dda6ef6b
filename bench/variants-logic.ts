// Usage: npm run conformance:variants -- [DIR] [--seeds N] [--kind KIND]
// Generates each kind at each level and checks the result; then explains every .jsonl set in DIR,
// and plays it by hints on the teaching ladder. --seeds 0 leaves out the generating.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { blanksIn, digitsOf } from "ninedots-sudoku/game";
import {
  applyStep,
  countSolutions,
  explain,
  generate,
  hint,
  KINDS,
  levelOf,
  LEVELS,
} from "ninedots-sudoku/variants";
import type { Generated, Position, Step, Variant } from "ninedots-sudoku/variants";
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

const range = (list: number[]) => `${Math.min(...list)}–${Math.max(...list)}`;
const generated: Record<string, object> = {};
for (const kind of KINDS.filter((kind) => kind === (values.kind ?? kind) && values.seeds !== "0")) {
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
  for (const [name, puzzles] of readSets(folder).filter(
    ([name]) => name === (values.kind ?? name),
  )) {
    const times: number[] = [];
    const rated = puzzles.filter((puzzle) => isExplained(puzzle, puzzle.solution));
    const taught = puzzles.filter((one) => isExplained(one, one.solution, hintsFor(one, times)));
    times.sort((a, b) => a - b);
    const ms = (share: number) => times[Math.ceil(times.length * share) - 1]!.toFixed(1);
    console.log(
      `${name}: of ${puzzles.length}, the rating ladder finishes ${rated.length} and the teaching one ${taught.length}. ` +
        `A hint takes ${ms(0.5)} ms at the median, ${ms(0.99)} at the 99th percentile and ${ms(1)} at most.`,
    );
  }
}
