import {
  countSolutions,
  explain,
  findPractice,
  findSolutions,
  generate,
  hint,
  levelOf,
  ParseError,
  PuzzleReader,
  rate,
  solve,
  TECHNIQUES,
  write,
  type GenerateOptions,
} from "ninedots-sudoku";
import type { Answer, Call } from "./engine.ts";

const ERRORS_SHOWN = 3;

const engine = {
  solve,
  findSolutions,
  rate,
  explain,
  hint,
  findPractice,
  write,
  techniques: () => TECHNIQUES,

  generate(options: GenerateOptions) {
    const { puzzle } = generate(options);
    return { puzzle, level: options.level ?? levelOf(puzzle) };
  },

  examine(puzzle: string) {
    const solutions = countSolutions(puzzle);
    return { solutions, level: solutions === 1 ? levelOf(puzzle) : null };
  },

  read(bytes: Uint8Array) {
    const reader = new PuzzleReader();
    const entries = reader.push(bytes).concat(reader.end());
    return {
      puzzles: entries.flatMap((entry) => (entry instanceof ParseError ? [] : entry.puzzle)),
      errors: entries
        .filter((entry) => entry instanceof ParseError)
        .slice(0, ERRORS_SHOWN)
        .map(({ code, params, line }) => ({ code, params, line })),
    };
  },
};
export type Engine = typeof engine;

onmessage = ({ data: { id, name, args } }: MessageEvent<Call>) => {
  try {
    postMessage({ id, value: Reflect.apply(engine[name], engine, args) } satisfies Answer);
  } catch (error) {
    postMessage({ id, error } satisfies Answer);
  }
};
