// Usage: npm run bench:generate -- [COUNT] [SYMMETRY]
// Times one puzzle of each level, and checks every puzzle against the level's whole definition.
// Then times the search for practice positions.
import {
  findPractice,
  TECHNIQUES,
  fitsLevel,
  generate,
  LEVELS,
  rate,
  type Symmetry,
} from "ninedots-sudoku";

const LIMIT_MS = 250;
const count = Number(process.argv[2] ?? 500);
const symmetry = (process.argv[3] ?? "none") as Symmetry;

const rows = LEVELS.filter((level) => level !== "easy" || symmetry !== "mirror").map((level) => {
  const times: number[] = [];
  const ratings: number[] = [];
  let fitting = 0;
  for (let seed = 0; seed < count; seed++) {
    const start = performance.now();
    const { puzzle, rating } = generate({ level, seed, symmetry });
    times.push(performance.now() - start);
    ratings.push(rating);
    if (fitsLevel(puzzle, level) && rate(puzzle).rating === rating) fitting++;
  }
  times.sort((a, b) => a - b);
  const percentile = (share: number) => Number(times[Math.ceil(count * share) - 1]!.toFixed(1));
  if (fitting < count || percentile(0.95) >= LIMIT_MS) process.exitCode = 1;
  return {
    level,
    fitting: `${fitting} of ${count}`,
    ratings: `${Math.min(...ratings)} to ${Math.max(...ratings)}`,
    "median ms": percentile(0.5),
    "95th percentile ms": percentile(0.95),
    "slowest ms": percentile(1),
  };
});
console.table(rows);

console.table(
  TECHNIQUES.filter(({ rating }) => rating <= 4.5).map(({ technique }) => {
    const times = Array.from({ length: 20 }, (_, seed) => {
      const start = performance.now();
      findPractice(technique, seed);
      return Math.round(performance.now() - start);
    }).sort((a, b) => a - b);
    return { practice: technique, "median ms": times[10], "slowest of 20, ms": times[19] };
  }),
);
