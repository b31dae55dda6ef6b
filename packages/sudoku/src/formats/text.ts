import { badCell, cut, type Source } from "./cells.ts";
import type { Emit, Found } from "./entry.ts";
import { GridCollector } from "./grids.ts";
import { longRuns, readRuns, readSpreadLine } from "./one-line.ts";
import { ParseError } from "./parse-error.ts";
import { firstWord, isBorder, isComment, isProse, isStatistic } from "./prose.ts";
import { toRow, type Row } from "./row.ts";

const QQWING_ROW = /^\s*([.1-9]{9}|([.1-9] ){3}\| ([.1-9] ){3}\|( [.1-9]){3})\s*$/;

/** Reads every format that is made of plain lines: grids, sheets, and a puzzle a line. */
export class TextReader {
  private readonly emit: Emit;
  private readonly grids = new GridCollector((result, rows) => this.takeGrid(result, rows));
  private last: "nothing" | "grid" | "line" = "nothing";
  /** The first word of the title above the first puzzle. */
  private title = "";
  /** The number of the last empty line. */
  private emptyLine = 0;
  /** Lines left of a SadMan section that holds the player's progress. */
  private skipping = 0;
  /** Whether the lines have a column of solutions. */
  private paired = false;
  /** The puzzle just read, while a full grid after it could be qqwing's solution to it. */
  private unsolved: string | undefined;
  /** A line that solves the line before it. qqwing's statistics after it would show why. */
  private solution: Found | undefined;
  /** Words in a list of puzzles: a bad entry, unless they turn out to be the title of a grid. */
  private stray: ParseError | undefined;

  constructor(emit: Emit) {
    this.emit = emit;
  }

  read(source: Source): void {
    const { text } = source;
    if (/^[^\S\t]*$/.test(text) || /^\s{0,7}$/.test(text)) {
      this.emptyLine = source.line;
      return this.grids.gap();
    }
    if (isBorder(text)) return;
    if (/^\s*\[(State|PencilMarks|Colou?rs)\]/i.test(text)) this.skipping = 10;
    else if (/^\s*[[#]/.test(text)) this.skipping = 0;
    if (this.skipping > 0) {
      this.skipping--;
      return this.close();
    }
    if (isComment(text)) return this.readComment();
    const runs = longRuns(text);
    if (runs.length > 0) return this.readList(runs, source);
    const bare = { ...source, text: text.replace(/\s(#|\/\/).*/, "") };
    if (isProse(bare.text) || this.isCountOrNumbering(bare.text)) return this.readProse(bare);
    this.readCells(bare);
  }

  /** A puzzle, or a fault, that fills one line. */
  takeLine(result: string | ParseError, line: number): void {
    const unsolved = this.last === "line" ? this.unsolved : undefined;
    this.close();
    this.last = "line";
    if (typeof result !== "string") return this.emit(result);
    const found = { puzzle: result, line };
    if (unsolved && solves(result, unsolved)) this.solution = found;
    else this.emit(found);
    this.unsolved = result;
  }

  private addRow(row: Row): void {
    this.releaseSolution();
    this.grids.add(row);
  }

  /** Settles everything that waits for the lines after it. */
  close(): void {
    this.releaseSolution();
    this.grids.close();
    this.releaseStray();
    this.unsolved = undefined;
  }

  private readComment(): void {
    this.grids.gap();
    this.unsolved = undefined;
  }

  private readList(runs: string[], source: Source): void {
    const results = readRuns(runs, source);
    const [first] = results;
    const full = typeof first === "string" && !first.includes(".");
    if (full && this.paired && runs.length === 1 && /[,;\t]/.test(source.text)) {
      return this.takeLine(new ParseError("line-length", { count: 0 }, source.line), source.line);
    }
    this.paired ||= runs.length > results.length && runs.at(-1)!.length === 81 && !full;
    for (const result of results) this.takeLine(result, source.line);
  }

  private readCells(source: Source): void {
    const pieces = cut(source.text);
    if (pieces.groups.length === 0) return;
    if (pieces.groups.length < 9 && pieces.groups.every((group) => group === "")) {
      return this.grids.gap();
    }
    const whole = readSpreadLine(pieces, source);
    if (whole) return this.takeLine(whole, source.line);
    const row = toRow(pieces, source);
    if (this.last !== "line" || row.cells.length === 9) return this.addRow(row);
    // In a list, a short line is a damaged puzzle rather than the start of a grid.
    if (row.cells.every((cell) => cell === "")) return;
    this.takeLine(readRuns([row.cells.join("")], source)[0]!, source.line);
  }

  /** "95" above a list, or "12." above a grid. */
  private isCountOrNumbering(text: string): boolean {
    if (this.last === "nothing" && /^\s*"?\d{1,7}"?[\s,;]*$/.test(text)) {
      return !/[,;\t]/.test(text) || text.length < 8;
    }
    return this.last !== "line" && /^\s*\d{1,4}[.):]?\s*$/.test(text) && !text.includes("\t");
  }

  private readProse(source: Source): void {
    const statistic = isStatistic(source.text);
    if (statistic) this.solution = undefined;
    const word = firstWord(source.text);
    const heading = word === this.title || (!!this.title && source.line === this.emptyLine + 1);
    this.close();
    if (this.last === "nothing") {
      this.title = word;
      this.paired = /(puzzle|quiz).{0,40}[,;\t].{0,40}solution/i.test(source.text);
    } else if (this.last === "line" && !statistic && !heading) {
      this.stray = badCell(source.text.trim(), source);
    }
  }

  private takeGrid(result: string | ParseError, rows: Row[]): void {
    const unsolved = this.last === "grid" ? this.unsolved : undefined;
    this.stray = this.unsolved = undefined;
    this.last = "grid";
    if (typeof result !== "string") return this.emit(result);
    const qqwing = rows.every((row) => QQWING_ROW.test(row.text));
    if (qqwing && unsolved && solves(result, unsolved)) return;
    if (qqwing) this.unsolved = result;
    this.emit({ puzzle: result, line: rows[0]!.line });
  }

  private releaseSolution(): void {
    if (this.solution) this.emit(this.solution);
    this.solution = undefined;
  }

  private releaseStray(): void {
    if (this.stray) this.emit(this.stray);
    this.stray = undefined;
  }
}

function solves(grid: string, puzzle: string): boolean {
  if (grid.includes(".") || !puzzle.includes(".")) return false;
  return [...puzzle].every((given, cell) => given === "." || given === grid[cell]);
}
