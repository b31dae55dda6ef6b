import { createReadStream, existsSync } from "node:fs";
import { ParseError, type Chunk, type Entry } from "ninedots-sudoku";
import { VariantReader } from "ninedots-sudoku/variants";
import { causeOf, Failure } from "../failure.ts";

/** An entry, or a whole file, that could not be read. */
export interface Problem {
  file: string;
  error: string;
  code: string;
  line?: number;
  column?: number;
}

/** What is read comes as runs of puzzles, with each problem in its place between them. */
export type Piece = string[] | Problem;

/** Cells typed as an argument. A wrong count should be told as such, not as a missing file. */
const isTypedPuzzle = (input: string) =>
  (input.length === 81 ? /^[^/\\]*$/ : /^[-\d._*xX\s|]{28,}$/).test(input) && !existsSync(input);

/** JSON, the ID of Solo or JSudoku, or the cells of a 4 × 4 or a 16 × 16. */
const isTypedVariant = (input: string) =>
  /^(\s*\{\s*"|\d+(x\d+|j)\w*:|[.0-4]{16}$|[.\dA-P]{256}$)/i.test(input) && !existsSync(input);

const isLink = (input: string) => /^(https?:\/\/|SCv\d|S9B\w{99})/.test(input);

/** Reads files, puzzles given as arguments, and standard input, which `-` or no input stands for. */
export async function* readInputs(inputs: string[]): AsyncGenerator<Piece> {
  if (inputs.length === 0 && process.stdin.isTTY) {
    throw new Failure("give a file or a puzzle's 81 cells, or pipe puzzles in (see --help)");
  }
  for (const input of inputs.length > 0 ? inputs : ["-"]) {
    if (input === "-") yield* read("standard input", process.stdin);
    else if (isTypedPuzzle(input) || isTypedVariant(input) || isLink(input))
      yield* read("the argument", [input]);
    else yield* read(input, createReadStream(input));
  }
}

async function* read(file: string, chunks: AsyncIterable<Chunk> | Chunk[]): AsyncGenerator<Piece> {
  const reader = new VariantReader();
  try {
    for await (const chunk of chunks) yield* piecesOf(reader.push(chunk), file);
    yield* piecesOf(reader.end(), file);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    yield { file, error: causeOf(error), code: "unreadable" };
  }
}

function* piecesOf(entries: Entry[], file: string): Generator<Piece> {
  let run: string[] = [];
  for (const entry of entries) {
    if (entry instanceof ParseError) {
      if (run.length > 0) yield run;
      run = [];
      const { message, code, line, column } = entry;
      yield { file, error: message, code, line, column };
    } else {
      run.push(entry.puzzle);
    }
  }
  if (run.length > 0) yield run;
}
