// Usage: npm run conformance:ratings -- DATA_FOLDER [--misses]
// Compares ratings with the Sudoku Exchange bank's, and checks every step against the solution.
import { explain, rate, solve } from "ninedots-sudoku";
import { BANDS, readBank } from "./lib/rated-bank.ts";

const bank = readBank(process.argv[2]);
let contradictions = 0;
let unfinished = 0;

function checkSteps(puzzle: string, rating: number): void {
  const solution = solve(puzzle)!;
  const isTrue = ({ row, col, digit }: { row: number; col: number; digit: number }) =>
    Number(solution[row * 9 + col]) === digit;
  const steps = explain(puzzle);
  const sound = steps.filter((s) => s.placements.every(isTrue) && !s.eliminations.some(isTrue));
  const placed = steps.flatMap((step) => step.placements).length;
  contradictions += steps.length - sound.length;
  if (rating <= 9 && placed !== puzzle.replace(/[1-9]/g, "").length) unfinished++;
}

const rows = BANDS.map(({ name, holds, tolerance, share }) => {
  const errors = bank
    .filter(({ rating }) => holds(rating))
    .map(({ puzzle, rating }) => {
      const ours = rate(puzzle);
      const error = Math.round(Math.abs(ours.rating - rating) * 10) / 10;
      if (error > 0 && process.argv.includes("--misses")) console.log(puzzle, rating, ours);
      checkSteps(puzzle, rating);
      return error;
    });
  const within = (limit: number) => (100 * errors.filter((e) => e <= limit).length) / errors.length;
  if (within(tolerance) < share) process.exitCode = 1;
  return {
    band: name,
    puzzles: errors.length,
    "exact %": within(0).toFixed(1),
    tolerance,
    "within %": within(tolerance).toFixed(1),
    "needed %": share,
  };
});

console.table(rows);
console.log(`Steps that contradict the solution: ${contradictions}`);
console.log(`Puzzles rated up to 9.0 that are not explained to the end: ${unfinished}`);
if (contradictions + unfinished > 0) process.exitCode = 1;
