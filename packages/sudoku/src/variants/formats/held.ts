// Lines that wait because they may be the start of something: a JSON value, or a grid's rows.
import { ParseError } from "../../formats/parse-error.ts";
import type { Size } from "../../geometry/cells.ts";
import { cellsIn, givensIn } from "./plain.ts";
import { mentionsVariant, type Outcome, readJson } from "./words.ts";

export interface Held {
  /** The number of the first line. */
  readonly line: number;
  /** Whether the line belongs to it. If not, it ends before that line. */
  take(text: string, line: number): boolean;
  readonly isComplete: boolean;
  /** With the lines where they begin. None if the classic reader is to have the lines after all. */
  outcomes(): [Outcome, number][];
}

export class HeldJson implements Held {
  readonly line: number;
  private text = "";
  private depth = 0;

  constructor(line: number) {
    this.line = line;
  }

  take(text: string): boolean {
    // In JSON Lines, one line that is cut short must not swallow the next.
    if (text.startsWith('{"') && this.text.trimStart().startsWith("{")) return false;
    this.text += `${text}\n`;
    for (const [mark] of text.matchAll(/"(?:[^"\\]|\\.)*"?|[[\]{}]/g)) {
      if (mark[0] !== '"') this.depth += "[{".includes(mark) ? 1 : -1;
    }
    return true;
  }

  get isComplete(): boolean {
    return this.depth <= 0;
  }

  outcomes(): [Outcome, number][] {
    const { text, line } = this;
    if (!mentionsVariant(text)) return [];
    let value: unknown;
    try {
      // A line of `rate` has words after its puzzle, and one cut from a list has a comma.
      value = JSON.parse(text.slice(0, Math.max(text.lastIndexOf("}"), text.lastIndexOf("]")) + 1));
    } catch {
      return [[new ParseError("bad-json", {}, line), line]];
    }
    return readJson(value, line).map((outcome) => [outcome, line]);
  }
}

/** Empty lines and borders that may stand between two rows. */
const MOST_BETWEEN = 4;

const isUsed = ({ cells }: { cells: string[] }) => cells.some(Boolean);

export class HeldRows implements Held {
  readonly line: number;
  private readonly size: Size;
  private readonly rows: { cells: string[]; line: number }[] = [];

  constructor(size: Size, line: number) {
    this.size = size;
    this.line = line;
  }

  take(text: string, line: number): boolean {
    const cells = cellsIn(text, [this.size]);
    const dashesAreBlanks = this.rows.some((row) => row.cells.includes("-"));
    if (isBorder(text) && !(cells && dashesAreBlanks)) {
      if (this.rows.length >= this.size) return false;
      return line - this.rows[this.rows.length - 1]!.line <= MOST_BETWEEN;
    }
    if (cells) this.rows.push({ cells, line });
    return cells !== undefined;
  }

  /** A sheet's empty rows at the top may be spacers, so it waits for as many more. */
  get isComplete(): boolean {
    return this.rows.length >= this.size + Math.max(0, this.rows.findIndex(isUsed));
  }

  outcomes(): [Outcome, number][] {
    const { size, line } = this;
    // With empty rows at both ends, there is no telling which are the grid's.
    const rows = isUsed(this.rows[this.rows.length - 1]!) ? this.rows.slice(-size) : this.rows;
    const isWhole = rows.length === size;
    const small = rows.map(({ cells }) => (size === 16 ? givensIn(cells, 4) : undefined));
    const repeats = small.some((givens) => /([1-4]).*\1/.test(givens ?? ""));
    if (small.every(Boolean) && (repeats || !isWhole)) {
      return rows.map((row, index) => [small[index]!, row.line]);
    }
    const cells = rows.flatMap((row) => row.cells);
    const givens = givensIn(cells, size);
    if (givens && isWhole) return [[givens, line]];
    if (rows.length <= size / 2 || (!givens && !isWhole)) return [];
    const error = givens
      ? new ParseError("variant-rows", { size, count: rows.length }, line)
      : new ParseError("variant-digit", { size }, line);
    return [[error, line]];
  }
}

export const isBorder = (text: string): boolean =>
  /^[-=+|: ]*$/.test(text) || /^[-=+|:. *']*[-=]{3}[-=+|:. *']*$/.test(text);
