// Usage: npm run bench:variants -- DIR [--iss FOLDER] [--rounds N]
// Counts to two solutions, set-up included, for every .jsonl set in DIR (or in DIR/variants).
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { countSolutions, solve } from "ninedots-sudoku/variants";
import { median } from "./solver/median.ts";
import { loadIss } from "./variants/iss.ts";
import { readSets } from "./variants/sets.ts";
import { secondsEach } from "./variants/timing.ts";

const SECONDS_PER_TURN = 0.2;
const SECONDS_TO_WARM = 1;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { iss: { type: "string" }, rounds: { type: "string", default: "5" } },
});
const [given = ""] = positionals;
const rounds = Number(values.rounds);
if (!existsSync(given) || !(rounds >= 1)) {
  console.error("Usage: npm run bench:variants -- DIR [--iss FOLDER] [--rounds N]");
  process.exit(2);
}
const iss = values.iss === undefined ? undefined : await loadIss(values.iss);

const round = (value: number) => Number(value.toPrecision(3));
const table: Record<string, object> = {};
const folder = existsSync(join(given, "variants")) ? join(given, "variants") : given;
for (const [name, puzzles] of readSets(folder)) {
  console.error(`Measuring ${name}…`);
  const wrong = puzzles.findIndex((puzzle) => solve(puzzle) !== puzzle.solution);
  if (wrong >= 0) throw new Error(`Line ${wrong + 1} of ${name} got the wrong solution`);
  const contenders = [
    puzzles.map((puzzle) => () => countSolutions(puzzle)),
    ...(iss ? [puzzles.map(iss.prepare)] : []),
  ];
  for (const counts of contenders) secondsEach(counts, SECONDS_TO_WARM);
  const times = Array.from({ length: rounds }, () =>
    contenders.map((counts) => secondsEach(counts, SECONDS_PER_TURN) * 1e6),
  );
  table[name] = {
    puzzles: puzzles.length,
    "Ninedots µs": round(median(times.map(([ours]) => ours!))),
    ...(iss && {
      "ISS µs": round(median(times.map(([, theirs]) => theirs!))),
      "times as fast": round(median(times.map(([ours, theirs]) => theirs! / ours!))),
    }),
  };
}

console.log(`${cpus()[0]?.model}, Node ${process.version}, median of ${rounds} rounds`);
console.table(table);
