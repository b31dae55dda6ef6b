// Usage: npm run bench:orders -- [COUNT] [TECHNIQUE...]
// CPU time for puzzles made to order, each checked by `rate`; then the app's Hard games, and `canonical`.
import { canonical, fitsLevel, generate, rate, TECHNIQUES, type Technique } from "ninedots-sudoku";
import { disguise } from "ninedots-sudoku/game";
import { generateForPlay, hardestSteps } from "ninedots-sudoku/generator";

const count = Number(process.argv[2] ?? 100);
const named = process.argv.slice(3) as Technique[];
const upToWings = TECHNIQUES.filter(({ rating }) => rating <= 4.4).map(
  ({ technique }) => technique,
);

function timed<Value>(length: number, make: (index: number) => Value): [Value[], number] {
  const start = process.cpuUsage();
  const values = Array.from({ length }, (_, index) => make(index));
  const { user, system } = process.cpuUsage(start);
  return [values, (user + system) / 1e6];
}

for (const technique of named.length > 0
  ? named
  : hardestSteps().filter((one) => upToWings.includes(one))) {
  const [puzzles, seconds] = timed(count, (seed) => generate({ technique, seed }).puzzle);
  const right = new Set(puzzles.filter((one) => rate(one).technique === technique).map(canonical));
  if (right.size < count || seconds > 0.3 * count) process.exitCode = 1;
  console.log(
    `${technique}: ${right.size} of ${count} right and distinct, ${seconds.toFixed(1)} s`,
  );
}

if (named.length === 0) {
  const games = Array.from({ length: 3 * count }, (_, seed) =>
    timed(1, () => generateForPlay("hard", seed)),
  );
  const hard = games.map(([[game]]) => game!);
  const times = games.map(([, seconds]) => Math.round(seconds * 1000)).sort((a, b) => a - b);
  const thirds = [3.4, 3.9, 4.4].map(
    (top) => hard.filter(({ rating }) => rating <= top && rating > top - 0.45).length,
  );
  console.log(
    `Hard games: ${hard.filter(({ puzzle }) => fitsLevel(puzzle, "hard")).length} of ${hard.length} fit,`,
    `${thirds.join(", ")} in the band's thirds; median, 95th percentile and slowest ms:`,
    [0.5, 0.95, 1].map((share) => times[Math.ceil(share * times.length) - 1]).join(", "),
  );

  const disguises = hard.flatMap((game) =>
    Array.from({ length: 100 }, (_, seed) => disguise(game, seed).puzzle),
  );
  const [keys, seconds] = timed(disguises.length, (index) => canonical(disguises[index]!));
  console.log(
    `canonical: ${new Set(keys).size} strings for ${hard.length} puzzles in 100 disguises each,`,
    `${Math.round(keys.length / seconds)} a second`,
  );
}
