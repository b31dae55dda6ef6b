// Reads the puzzles that a command is given.
import { createReadStream, existsSync } from "node:fs";
import { ParseError, type Chunk, type Entry } from "ninedots-sudoku";
import { isClassic, shapeOf, withoutWords } from "ninedots-sudoku/game";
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

/** What a command can make use of. */
export interface Wants {
  /** A classic puzzle is just its 81 cells, unless its title and author can be shown. */
  words?: boolean;
  /** It needs every rule, so a puzzle that is drawn only is a problem. */
  rules?: boolean;
}

/** Cells typed as an argument. A wrong count should be told as such, not as a missing file. */
const isTypedPuzzle = (input: string) =>
  (input.length === 81 ? /^[^/\\]*$/ : /^[-\d._*xX\s|]{28,}$/).test(input) && !existsSync(input);

/** JSON, the ID of Solo or JSudoku, or the cells of a 4 × 4 or a 16 × 16. */
const isTypedVariant = (input: string) =>
  /^(\s*\{\s*"|\d+(x\d+|j)\w*:|[.0-4]{16}$|[.\dA-P]{256}$)/i.test(input) && !existsSync(input);

/** A link, a program's code, or our own text of a puzzle with rules. */
const isLink = (input: string) =>
  /^(https?:\/\/|SCv\d|S9B\w{99})/.test(input) ||
  (/^\s*(\.\.?(~R|[A-Z]\w+[~.\s])|(fpuzzles|fpuz|scl|ctc)?N4Ig|[.\dA-G]{16,256}-[a-z]|[.\d]{729}$)/.test(
    input,
  ) &&
    !existsSync(input));

/** Reads files, puzzles given as arguments, and standard input, which `-` or no input stands for. */
export async function* readInputs(inputs: string[], wants: Wants = {}): AsyncGenerator<Piece> {
  if (inputs.length === 0 && process.stdin.isTTY) {
    throw new Failure("give a file or a puzzle's 81 cells, or pipe puzzles in (see --help)");
  }
  for (const input of inputs.length > 0 ? inputs : ["-"]) {
    if (input === "-") yield* read("standard input", process.stdin, wants);
    else if (isTypedPuzzle(input) || isTypedVariant(input) || isLink(input))
      yield* read("the argument", [input], wants);
    else yield* read(input, createReadStream(input), wants);
  }
}

async function* read(
  file: string,
  chunks: AsyncIterable<Chunk> | Chunk[],
  wants: Wants,
): AsyncGenerator<Piece> {
  const reader = new VariantReader();
  try {
    for await (const chunk of chunks) yield* piecesOf(reader.push(chunk), file, wants);
    yield* piecesOf(reader.end(), file, wants);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    yield { file, error: causeOf(error), code: "unreadable" };
  }
}

function asWanted(entry: Entry, { words, rules }: Wants): string | ParseError {
  if (entry instanceof ParseError) return entry;
  const { puzzle, line, lacks = "drawn clues" } = entry;
  if (isClassic(puzzle)) return puzzle;
  if (rules && puzzle.includes("-o") && shapeOf(puzzle).drawnOnly)
    return new ParseError("other-rule", { rule: lacks }, line);
  const bare = withoutWords(puzzle);
  return !words && isClassic(bare) ? bare : puzzle;
}

function* piecesOf(entries: Entry[], file: string, wants: Wants): Generator<Piece> {
  let run: string[] = [];
  for (const read of entries) {
    const entry = asWanted(read, wants);
    if (entry instanceof ParseError) {
      if (run.length > 0) yield run;
      run = [];
      const { message, code, line, column } = entry;
      yield { file, error: message, code, line, column };
    } else {
      run.push(entry);
    }
  }
  if (run.length > 0) yield run;
}
