import {
  countSolutions,
  findPractice,
  findSolutions,
  findSteps,
  generate,
  hint,
  levelOf,
  rate,
  solve,
  TECHNIQUES,
  type Format,
  type GenerateOptions,
} from "ninedots-sudoku";
import type { Answer, Call } from "./engine.ts";
import { explainToEnd, reveal } from "./teacher/reveal.ts";

const engine = {
  solve,
  findSolutions,
  rate,
  explainToEnd,
  reveal,
  hint,
  findPractice,
  findSteps,
  techniques: () => TECHNIQUES,

  generate(options: GenerateOptions) {
    const { puzzle } = generate(options);
    return { puzzle, level: options.level ?? levelOf(puzzle) };
  },

  examine(puzzle: string) {
    const solutions = countSolutions(puzzle);
    return { solutions, level: solutions === 1 ? levelOf(puzzle) : null };
  },

  // The file formats load when first needed, which keeps the first game's download small.
  read: async (bytes: Uint8Array) => (await import("./engine-files.ts")).read(bytes),
  write: async (puzzle: string, format: Format) =>
    (await import("./engine-files.ts")).write(puzzle, format),
};
export type Engine = typeof engine;

onmessage = async ({ data: { id, name, args } }: MessageEvent<Call>) => {
  try {
    postMessage({ id, value: await Reflect.apply(engine[name], engine, args) } satisfies Answer);
  } catch (error) {
    postMessage({ id, error } satisfies Answer);
  }
};
