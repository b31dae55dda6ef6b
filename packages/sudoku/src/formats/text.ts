import { badCell, cut, type Source } from "./parts/cells.ts";
import type { Emit, Entry, Found, Reading } from "./parts/entry.ts";
import { GridCollector } from "./grids.ts";
import { readSpacedLine } from "./layouts/spaces.ts";
import { readLibraryLine } from "./links/codes.ts";
import { readLinks } from "./links/links.ts";
import { longRuns, readRuns, readSpreadLine } from "./parts/one-line.ts";
import { ParseError } from "./parts/parse-error.ts";
import { continues, readingOf } from "./parts/progress.ts";
import { firstWord, isBorder, isComment, isProse, isStatistic } from "./parts/prose.ts";
import { readLongRow, toRow, type Row } from "./parts/row.ts";
import { progressInMarks, SavedGame } from "./saved-game.ts";
import { isOtherList, rowsInCode } from "./source-code.ts";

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
  /** A SadMan section that holds the player's progress: its heading, and its rows so far. */
  private section: string[] | undefined;
  /** The last grid, which the lines below it may add progress to. */
  private saved: SavedGame | undefined;
  /** Whether the line above was a row of an array in source code. */
  private inArray = false;
  /** The last puzzle, and whether it came from a link. A grid and its packed link are one puzzle. */
  private previous = { puzzle: "", linked: false };
  /** A link with no puzzle in it, above all else: a title, unless nothing or another link follows. */
  titleLink: ParseError | undefined;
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
    if (/^\s*\[(State|PencilMarks|Colou?rs)\]/i.test(text)) this.section = [];
    else if (/^\s*[[#]/.test(text)) this.section = undefined;
    if (this.section) return this.readSection(this.section, text);
    const whole = readSpacedLine(text) ?? (/[:+]/.test(text) ? readLibraryLine(text) : undefined);
    if (whole) return this.takeLine(whole, source.line);
    if (isComment(text)) return this.readComment(text);
    if (isOtherList(text)) return this.readProse(source);
    if (this.readLinks(source) || this.readCode(source)) return;
    const runs = longRuns(text);
    if (runs.length > 0) return this.readList(runs, source);
    const bare = { ...source, text: text.replace(/\s(#|\/\/).*/, "") };
    if (isProse(bare.text) || this.isCountOrNumbering(bare.text)) return this.readProse(bare);
    this.readCells(bare);
  }

  /** A puzzle, or a fault, that fills one line. */
  takeLine(result: string | Reading | ParseError, line: number): void {
    const unsolved = this.last === "line" ? this.unsolved : undefined;
    this.close();
    this.last = "line";
    this.saved = this.titleLink = undefined;
    if (result instanceof ParseError) return this.emit(result);
    const found = typeof result === "string" ? { puzzle: result, line } : { ...result, line };
    if (unsolved && solves(found.puzzle, unsolved)) this.solution = found;
    else this.emit(found);
    this.unsolved = found.puzzle;
  }

  /** A grid of another size, or a fault in one. Words above it were its title. */
  takeOtherGrid(entry: Entry): void {
    this.stray = undefined;
    this.close();
    this.last = "grid";
    this.saved = undefined;
    this.emit(entry);
  }

  private addRow(row: Row): void {
    this.releaseSolution();
    this.grids.add(row);
  }

  /** Settles everything that waits for the lines after it. */
  close(): void {
    this.releaseSolution();
    this.grids.close();
    this.releaseHeldGrid();
    this.releaseStray();
    this.unsolved = undefined;
  }

  private readComment(text: string): void {
    this.grids.gap();
    this.saved?.takeMove(text);
    this.unsolved = undefined;
  }

  private readSection(lines: string[], text: string): void {
    this.close();
    if (lines.push(text) < 10) return;
    this.saved?.takeSection(lines[0]!, lines.slice(1));
    this.section = undefined;
  }

  /** Returns whether the line was one of links or codes. */
  private readLinks(source: Source): boolean {
    const results = readLinks(source);
    if (results.length === 0) return false;
    this.close();
    if (results.every((result) => result instanceof ParseError && result.code === "link-id")) {
      if (this.last !== "line") this.titleLink ??= results[0] as ParseError;
      if (this.last !== "line" || !this.previous.linked) {
        this.readProse(source);
        return true;
      }
    }
    if (this.last === "nothing" && this.titleLink) this.emit(this.titleLink);
    const packed = !/[\d.]{81}/.test(source.text);
    for (const result of results) {
      const puzzle = result instanceof ParseError ? "" : result.puzzle;
      const repeats =
        packed && this.last === "grid" && puzzle !== "" && puzzle === this.previous.puzzle;
      if (!repeats) this.takeLine(result, source.line);
      this.previous = { puzzle: packed ? puzzle : "", linked: !repeats };
    }
    return true;
  }

  /** Returns whether the line held rows of an array. */
  private readCode(source: Source): boolean {
    const rows = rowsInCode(source.text, this.inArray);
    this.inArray = rows.length > 0 && !/[\]})];?\s*$/.test(source.text);
    for (const cells of rows) {
      if (cells.length < 28) this.addRow({ ...source, cells });
      else this.takeLine(readLongRow({ ...source, cells }), source.line);
    }
    return rows.length > 0;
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
    if (typeof result !== "string") {
      this.releaseHeldGrid();
      this.saved = undefined;
      return this.emit(result);
    }
    const marks = progressInMarks(rows);
    const found = {
      ...(marks ? readingOf(result, marks) : { puzzle: result }),
      line: rows[0]!.line,
    };
    const part = this.saved?.takeGrid(found, rows);
    if (part === "candidates") this.saved = undefined;
    if (part) return;
    this.releaseHeldGrid();
    const qqwing = rows.every((row) => QQWING_ROW.test(row.text));
    if (qqwing && unsolved && solves(result, unsolved)) return;
    if (qqwing) this.unsolved = result;
    if (!this.previous.linked || this.previous.puzzle !== result) this.emit(found);
    this.previous = { puzzle: result, linked: false };
    this.saved = new SavedGame(found, rows);
  }

  private releaseHeldGrid(): void {
    if (!this.saved?.held) return;
    this.emit(this.saved.held);
    this.saved = undefined;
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
  return continues(grid, puzzle);
}
