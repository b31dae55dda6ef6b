// Usage: npm run bench:variants -- DIR [--iss FOLDER] [--rounds N]
// Counts to two solutions, set-up included, for every .jsonl set in DIR (or in DIR/variants).
// Each round disguises the puzzles afresh, so that no search is timed on one that it was tuned to.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { disguise } from "ninedots-sudoku/game";
import { countSolutions, solve, textOf } from "ninedots-sudoku/variants";
import { variantOf } from "../packages/sudoku/src/puzzle/sudoku.ts";
import { median } from "./solver/median.ts";
import { loadIss } from "./variants/iss.ts";
import { readSets, type Solved } from "./variants/sets.ts";
import { secondsEach } from "./variants/timing.ts";

const SECONDS_PER_TURN = 0.2;
const SECONDS_TO_WARM = 1;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { iss: { type: "string" }, rounds: { type: "string", default: "9" } },
});
const [given = ""] = positionals;
const rounds = Number(values.rounds);
if (!existsSync(given) || !(rounds >= 1)) {
  console.error("Usage: npm run bench:variants -- DIR [--iss FOLDER] [--rounds N]");
  process.exit(2);
}
const iss = values.iss === undefined ? undefined : await loadIss(values.iss);

function disguised(original: Solved): Solved {
  const seed = randomUUID();
  const { puzzle, solution } = disguise({ ...original, puzzle: textOf(original) }, seed);
  const variant = { ...variantOf(puzzle), solution };
  if (solve(variant) !== solution) throw new Error(`${puzzle} got the wrong solution`);
  return variant;
}

function contendersOn(set: Solved[]): (() => number)[][] {
  const puzzles = set.map(disguised);
  const ours = puzzles.map((puzzle) => () => countSolutions(puzzle));
  return iss ? [ours, puzzles.map(iss.prepare)] : [ours];
}

const round = (value: number) => Number(value.toPrecision(3));
const table: Record<string, object> = {};
const folder = existsSync(join(given, "variants")) ? join(given, "variants") : given;
for (const [name, puzzles] of readSets(folder)) {
  console.error(`Measuring ${name}…`);
  for (const counts of contendersOn(puzzles)) secondsEach(counts, SECONDS_TO_WARM);
  const times = Array.from({ length: rounds }, () =>
    contendersOn(puzzles).map((counts) => secondsEach(counts, SECONDS_PER_TURN) * 1e6),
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
