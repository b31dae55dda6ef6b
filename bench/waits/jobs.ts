// The work that both the library and the command are given, and how its answers are checked.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { advance, checkMaze, CLASSIC_RULES, createGame, type Rows } from "ninedots-pacman";
import type { Level } from "ninedots-sudoku";
import { explain, open } from "ninedots-sudoku/engine";
import { digitsOf } from "ninedots-sudoku/game";
import {
  type Hint,
  type Step,
  textOf as variantText,
  VariantReader,
} from "ninedots-sudoku/variants";
import { playBot } from "../../packages/pacman/src/testing/bot.ts";
import { givensOf, type Kind, type Made, pictureOf, puzzleOf, seedsOf, textOf } from "./inputs.ts";
import type { Order } from "./library.worker.ts";
import { AIMS } from "./table.ts";

export interface Job {
  name: string;
  feature: Order["feature"];
  /** For the library. */
  aim: number;
  order(seed: string, folder: string): Promise<Order>;
}

/** Making puzzles takes longer than any of the jobs, so a long list repeats this many. */
const DIFFERENT = { classic: 200, other: 20 };

function job(feature: Job["feature"], kind: Kind, level: Level, count: number): Job {
  const different = DIFFERENT[kind === "classic" ? kind : "other"];
  const isSearch = feature === "generate";
  return {
    name: `${feature} ${count} ${level} ${kind}`,
    feature,
    aim: count > 1 ? (isSearch ? AIMS.errand : AIMS.flow) : isSearch ? AIMS.flow : AIMS.instant,
    async order(seed) {
      const seeds = seedsOf(seed, count);
      const puzzles = seeds.map((_, at) => puzzleOf(kind, level, seeds[at % different]!));
      return { feature, kind, level, seeds, puzzles };
    },
  };
}

function special(feature: Job["feature"], name: string, aim: number, more: More): Job {
  const plain = job(feature, "classic", "medium", 1);
  async function order(seed: string, folder: string) {
    const start = await plain.order(seed, folder);
    return { ...start, ...(await more(start, folder)) };
  }
  return { name: `${feature} ${name}`, feature, aim, order };
}
type More = (order: Order, folder: string) => Promise<Partial<Order>>;

const scan = (name: string, width: number) =>
  special("scan", name, AIMS.flow, async ({ puzzles }, folder) => {
    const picture = join(folder, `${width}.jpg`);
    writeFileSync(picture, await pictureOf(puzzles[0]!, width));
    return { picture };
  });

const replay = (name: string, aim: number, maxTicks: number) =>
  special("replay", name, aim, async ({ puzzles }) => {
    const setup = { seed: Number(puzzles[0]!.solution.slice(0, 9)), rules: CLASSIC_RULES };
    return { run: { setup, ...playBot(setup, { maxTicks }) } };
  });

export const JOBS: Job[] = [
  ...(["solve", "rate", "explain", "hint", "generate"] as const).flatMap((feature) => [
    job(feature, "classic", "maniac", 1),
    job(feature, "killer", "hard", 1),
  ]),
  job("solve", "classic", "maniac", 50_000),
  job("solve", "killer", "hard", 2000),
  job("check", "classic", "easy", 1),
  job("check", "classic", "maniac", 20_000),
  job("rate", "classic", "hard", 1000),
  job("rate", "killer", "hard", 100),
  job("explain", "classic", "hard", 100),
  job("explain", "killer", "hard", 20),
  job("explain", "16x16", "hard", 10),
  job("explain", "thermo", "medium", 20),
  job("generate", "classic", "hard", 100),
  job("generate", "16x16", "hard", 10),
  job("generate", "thermo", "medium", 10),
  job("convert", "classic", "easy", 1),
  job("convert", "classic", "maniac", 20_000),
  job("convert", "thermo", "medium", 200),
  job("print", "classic", "easy", 4),
  job("print", "killer", "hard", 120),
  scan("1 megapixel", 1200),
  scan("12 megapixels", 4000),
  replay("a minute of Pacman", AIMS.instant, 3600),
  replay("a whole game of Pacman", AIMS.instant, 60_000),
  special("maze", "1 of Pacman", AIMS.instant, async () => ({})),
];

function assertSound(step: Hint | Step, { solution }: Made): void {
  assert("placements" in step);
  const [digits, size] = [digitsOf(solution), Math.sqrt(solution.length)];
  const isRight = ({ row, col, digit }: (typeof step.placements)[number]) =>
    digits[row * size + col] === digit;
  assert(step.placements.every(isRight) && !step.eliminations.some(isRight));
  assert(step.placements.length + step.eliminations.length > 0);
}

function readBack(text: string): string {
  const reader = new VariantReader();
  const [entry] = [...reader.push(text), ...reader.end()];
  assert(entry && !(entry instanceof Error));
  return typeof entry.puzzle === "string" ? entry.puzzle : variantText(entry.puzzle);
}

/** Throws unless the library's answers are right. */
export function check({ feature, puzzles, run }: Order, answers: string[]): void {
  const are = (expected: (made: Made) => string) =>
    assert.deepEqual(answers, puzzles.map(expected));
  switch (feature) {
    case "solve":
    case "generate":
      return are(({ solution }) => solution);
    case "check":
      return are(() => "unique");
    case "rate":
      return are(({ rating }) => rating.toFixed(1));
    case "scan":
      return are(givensOf);
    case "convert":
      return assert.deepEqual(answers.map(readBack), puzzles.map(textOf));
    case "hint":
      return puzzles.forEach((made, at) => assertSound(JSON.parse(answers[at]!) as Hint, made));
    case "explain": {
      const steps = puzzles.map((made) => explain(open(textOf(made))));
      steps.forEach((some, at) => some.forEach((step) => assertSound(step, puzzles[at]!)));
      assert.equal(answers.length, steps.flat().length);
      return assert(answers.every((words) => /^[^{}]{20,}$/.test(words)));
    }
    case "print":
      return assert.equal(
        answers.filter((page) => page.includes("</svg>")).length,
        puzzles.length / 4,
      );
    case "replay": {
      const game = createGame(run!.setup);
      advance(game, run!.inputs, run!.ticks);
      return are(() => String(game.score));
    }
    case "maze":
      return assert.deepEqual(checkMaze(JSON.parse(answers[0]!) as Rows), []);
  }
}
