// Usage: npm run conformance:teaching -- DATA_FOLDER [EVERY_NTH]
// Takes hints on the teaching ladder from the start of each rated puzzle to its end,
// and then times the practice positions of each lesson.
import { applyStep, hint, type Position, solve, type Step } from "ninedots-sudoku";
import { practiceOf } from "ninedots-sudoku/course";
import { LESSONS } from "ninedots-sudoku/game";
import { readBank } from "./lib/rated-bank.ts";

const [folder, nth = "1"] = process.argv.slice(2);
const bank = readBank(folder).filter((_, index) => index % Number(nth) === 0);

const isSound = ({ placements, eliminations }: Step, solution: string) =>
  placements.every(({ row, col, digit }) => solution[row * 9 + col] === String(digit)) &&
  eliminations.every(({ row, col, digit }) => solution[row * 9 + col] !== String(digit));

const walks = bank.map(({ puzzle, rating }) => {
  const solution = solve(puzzle)!;
  const hints: { technique: string; rating: number; ms: number }[] = [];
  for (let position: Position = { puzzle }; ;) {
    const start = process.cpuUsage();
    const next = hint(position, { ladder: "teaching" });
    const { user, system } = process.cpuUsage(start);
    if (next.kind !== "step") return { rating, hints, end: next.kind };
    if (!isSound(next, solution)) return { rating, hints, end: "unsound" };
    hints.push({ technique: next.technique, rating: next.rating, ms: (user + system) / 1000 });
    position = applyStep(position, next);
  }
});

function percentile(times: number[], share: number): number {
  const sorted = [...times].sort((a, b) => a - b);
  return Number(sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1));
}

const BANDS = [
  ["up to 4.4", 0, 4.4],
  ["4.5 to 7.3", 4.5, 7.3],
  ["7.4 to 9.0", 7.4, 9],
  ["above 9.0", 9.1, Infinity],
  ["all", 0, Infinity],
] as const;

const rows = BANDS.map(([band, least, most]) => {
  const own = walks.filter(({ rating }) => rating >= least && rating <= most);
  const times = own.flatMap(({ hints }) => hints.map(({ ms }) => ms));
  return {
    band,
    puzzles: own.length,
    finished: own.filter(({ end }) => end === "solved").length,
    unsound: own.filter(({ end }) => end !== "solved" && end !== "beyond").length,
    "without forcing": own.filter(
      ({ end, hints }) =>
        end === "solved" && hints.every(({ technique }) => !/forcing|nishio/.test(technique)),
    ).length,
    "p99 ms": percentile(times, 0.99),
    "slowest ms": percentile(times, 1),
  };
});
console.table(rows);

const lessons = LESSONS.map((lesson) => {
  const times = Array.from({ length: 12 }, (_, seed) => {
    const start = process.cpuUsage();
    practiceOf(lesson, seed);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return {
    lesson: lesson.id,
    "median ms": percentile(times, 0.5),
    "slowest ms": percentile(times, 1),
  };
}).sort((a, b) => b["slowest ms"] - a["slowest ms"]);
console.table(lessons.slice(0, 5));

const [easy, maniac, hard, , all] = rows;
const failures = [
  all!.unsound > 0 && "A step contradicts a solution.",
  [easy!, maniac!, hard!].some((row) => row.finished < row.puzzles) &&
    "A puzzle up to 9.0 was not finished.",
  maniac!["without forcing"] < 0.95 * maniac!.puzzles &&
    "Over 5% of the puzzles from 4.5 to 7.3 need a forcing chain.",
  all!["p99 ms"] >= 100 && "A hint takes 100 ms or more at the 99th percentile.",
  lessons[0]!["slowest ms"] >= 1000 && "A practice position takes a second or more.",
].filter(Boolean);
for (const failure of failures) console.error(failure);
if (failures.length > 0) process.exitCode = 1;
