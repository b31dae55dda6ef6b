import { Board } from "../board/board.ts";
import type { Chunk } from "./parts/decoder.ts";
import type { Entry } from "./parts/entry.ts";
import { ParseError } from "./parts/parse-error.ts";
import { PuzzleReader } from "./puzzle-reader.ts";

const toBoard = (entry: Entry) =>
  entry instanceof ParseError ? entry : Board.fromLine(entry.puzzle);

function orThrow(entry: Entry): Board {
  if (entry instanceof ParseError) throw entry;
  return Board.fromLine(entry.puzzle);
}

/** Reads puzzles from text or a file's bytes, in any of the known formats. */
export class Parser {
  private readonly chunks: Chunk[];

  constructor(input: Chunk | Iterable<Chunk>) {
    const whole =
      typeof input === "string" || ArrayBuffer.isView(input) || Object(input).byteLength >= 0;
    this.chunks = whole ? [input as Chunk] : [...(input as Iterable<Chunk>)];
  }

  /** Reads chunks as they arrive. A bad entry comes as a `ParseError` in its place. */
  static async *stream(
    chunks: AsyncIterable<Chunk> | Iterable<Chunk>,
  ): AsyncGenerator<Board | ParseError, void> {
    const reader = new PuzzleReader();
    for await (const chunk of chunks) {
      for (const entry of reader.push(chunk)) yield toBoard(entry);
    }
    for (const entry of reader.end()) yield toBoard(entry);
  }

  /** The first puzzle. Throws a `ParseError` if the first entry is bad, or there is none. */
  parse(): Board {
    return orThrow(this.read()[0]!);
  }

  /** Every puzzle. Throws the first `ParseError`, if any entry is bad. */
  parseAll(): Board[] {
    return this.read().map(orThrow);
  }

  /** Every entry, with a `ParseError` in place of each bad one. */
  parseEach(): (Board | ParseError)[] {
    return this.read().map(toBoard);
  }

  private read(): Entry[] {
    const reader = new PuzzleReader();
    return this.chunks.flatMap((chunk) => reader.push(chunk)).concat(reader.end());
  }
}
