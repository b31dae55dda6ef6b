import { Board } from "../board/board.ts";
import { ParseError } from "./parse-error.ts";

declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** Reads puzzles from text or from a file's bytes. */
export class Parser {
  private readonly text: string;

  constructor(input: string | Uint8Array | ArrayBuffer) {
    this.text = typeof input === "string" ? input : new TextDecoder().decode(new Uint8Array(input));
  }

  /** The first puzzle. */
  parse(): Board {
    return this.parseAll()[0]!;
  }

  /** Every puzzle. */
  parseAll(): Board[] {
    const boards: Board[] = [];
    let grid = "";
    let start = 1;
    this.text.split("\n").forEach((line, index) => {
      const cells = line.replace(/[\s|+-]/g, "");
      if (cells === "") return;
      const stray = /[^.\d]/.exec(cells);
      if (stray) throw new ParseError("bad-cell", { text: stray[0] }, index + 1);
      if (cells.length !== 9 && (cells.length !== 81 || grid !== "")) {
        throw new ParseError("row-length", { count: cells.length }, index + 1);
      }
      if (grid === "") start = index + 1;
      grid += cells;
      if (grid.length < 81) return;
      boards.push(Board.fromLine(grid));
      grid = "";
    });
    if (grid !== "") throw new ParseError("row-count", { count: grid.length / 9 }, start);
    if (boards.length === 0) throw new ParseError("empty", {}, 1);
    return boards;
  }
}
