// One job, done by a program that imports the built library. It prints its time, imports included, and its answers.
import { readFileSync } from "node:fs";
import type { Run } from "ninedots-pacman";
import type { Level } from "ninedots-sudoku";
import type { Variant } from "ninedots-sudoku/variants";
import type { Kind, Made } from "./inputs.ts";

export interface Order {
  feature: keyof typeof FEATURES;
  kind: Kind;
  level: Level;
  seeds: string[];
  puzzles: Made[];
  picture?: string;
  run?: Run;
}

interface Entries {
  sudoku: typeof import("ninedots-sudoku");
  "sudoku/variants": typeof import("ninedots-sudoku/variants");
  "sudoku/words": typeof import("../../src/words/index.ts");
  scan: typeof import("ninedots-sudoku/scan");
  pacman: typeof import("ninedots-pacman");
}
const load = <Name extends keyof Entries>(name: Name) =>
  import(`ninedots/${name}`) as Promise<Entries[Name]>;

/** Both entries have these calls, each for its own form of a puzzle. */
const sudokuFor = ({ kind }: Order) =>
  load(kind === "classic" ? "sudoku" : "sudoku/variants") as Promise<Entries["sudoku/variants"]>;

const each =
  (answer: (library: Entries["sudoku/variants"], puzzle: Variant) => string) =>
  async (order: Order) => {
    const library = await sudokuFor(order);
    return order.puzzles.map(({ puzzle }) => answer(library, puzzle as Variant));
  };

const FEATURES = {
  solve: each(({ solve }, puzzle) => solve(puzzle)!),
  check: each(({ countSolutions }, puzzle) => (countSolutions(puzzle) === 1 ? "unique" : "not")),
  rate: each(({ rate }, puzzle) => rate(puzzle).rating.toFixed(1)),
  hint: each(({ hint }, puzzle) => JSON.stringify(hint(puzzle, { ladder: "teaching" }))),
  async explain(order: Order) {
    const [{ explain }, { describe }] = [await sudokuFor(order), await load("sudoku/words")];
    return order.puzzles.flatMap((made) => {
      const puzzle = made.puzzle as Variant;
      return explain(puzzle).map((step) => describe(step, { puzzle }));
    });
  },
  async generate(order: Order) {
    const { generate } = await sudokuFor(order);
    const { kind, level } = order as Parameters<typeof generate>[0];
    return order.seeds.map((seed) => generate({ kind, level, seed }).solution);
  },
  async convert({ kind, puzzles }: Order) {
    if (kind === "classic") {
      const { write } = await load("sudoku");
      return puzzles.map(({ puzzle }) => write(puzzle as string, "sudoku"));
    }
    const { toSudokuPad } = await load("sudoku/variants");
    return puzzles.map(({ puzzle }) => toSudokuPad(puzzle as Variant));
  },
  print: async (order: Order) => (await sudokuFor(order)).toPages(order.puzzles, { perPage: 4 }),
  async scan({ picture }: Order) {
    const [{ default: sharp }, { readGrid }] = [await import("sharp"), await load("scan")];
    const decoding = sharp(picture).ensureAlpha().raw();
    const { data, info } = await decoding.toBuffer({ resolveWithObject: true });
    return [readGrid({ ...info, data }).puzzle];
  },
  replay: async ({ run }: Order) => [String((await load("pacman")).replay(run!).score)],
  async maze({ seeds }: Order) {
    const { generateMaze } = await load("pacman");
    return seeds.map((seed) => JSON.stringify(generateMaze(seed).rows));
  },
};

const order = JSON.parse(readFileSync(0, "utf8")) as Order;
const start = performance.now();
const answers = await FEATURES[order.feature](order);
console.log(JSON.stringify({ ms: performance.now() - start, answers }));
