// Picks out the grids of 4, 6 and 16 digits among plain lines, and passes the other lines on.
import type { Size } from "../../geometry/cells.ts";
import { badCell, type Source } from "../parts/cells.ts";
import type { Emit, Entry } from "../parts/entry.ts";
import { ParseError } from "../parts/parse-error.ts";
import type { LineTaker } from "./mender.ts";
import { cellsIn, givensIn, isCell, isSmallPuzzle, OTHER_SIZES } from "./other-sizes.ts";

/** Empty lines and borders that may stand between two rows. */
const MOST_BETWEEN = 4;
const LONGEST_LINE = 2000;
const WHOLE_PUZZLES = [36, 256];

interface Row extends Source {
  cells: string[];
}

/** An empty row may be a sheet's spacer, and one with a slip in it a title. */
const isSure = ({ cells }: Row) => cells.some(Boolean) && cells.every(isCell);

const isBorder = (text: string): boolean =>
  /^[-=+|: ]*$/.test(text) || /^[-=+|:. *']*[-=]{3}[-=+|:. *']*$/.test(text);

/** None if the rows are no grid of this size after all. */
function entriesOf(all: Row[], size: Size): Entry[] {
  // With empty rows at both ends, there is no telling which are the grid's.
  const rows = isSure(all.at(-1)!) ? all.slice(-size) : all;
  const { line } = rows[0]!;
  const isWhole = rows.length === size;
  const small = rows.map(({ cells }) => (size === 16 ? givensIn(cells, 4) : undefined));
  if (small.every(Boolean) && (rows.some(({ cells }) => isSmallPuzzle(cells)) || !isWhole)) {
    return rows.map((row, index) => ({ puzzle: small[index]!, line: row.line }));
  }
  if (rows.length <= size / 2) return [];
  const slip = rows.find(({ cells }) => !cells.every(isCell));
  if (slip)
    return [
      badCell(
        slip.cells.find((cell) => !isCell(cell))!,
        slip,
      ),
    ];
  const puzzle = givensIn(
    rows.flatMap(({ cells }) => cells),
    size,
  );
  if (isWhole) return [puzzle ? { puzzle, line } : new ParseError("variant-digit", { size }, line)];
  return puzzle ? [new ParseError("variant-rows", { size, count: rows.length }, line)] : [];
}

export class OtherGrids implements LineTaker {
  private readonly next: LineTaker;
  private readonly emit: Emit;
  private held: Source[] = [];
  private rows: Row[] = [];

  constructor(next: LineTaker, emit: Emit) {
    this.next = next;
    this.emit = emit;
  }

  read(source: Source): void {
    if (this.rows.length > 0 && !this.continueWith(source)) this.settle();
    if (this.rows.length === 0 && !this.startWith(source)) return;
    this.held.push(source);
    // Rows at the top that are not sure may be no part of the grid, so it waits for as many more.
    if (this.rows.length >= this.size + Math.max(0, this.rows.findIndex(isSure))) this.settle();
  }

  flush(): void {
    if (this.rows.length > 0) this.settle();
    this.next.flush();
  }

  private get size(): Size {
    return this.rows[0]!.cells.length as Size;
  }

  /** Deals with a line that continues nothing. Returns whether a grid may begin with it. */
  private startWith(source: Source): boolean {
    const { text, line } = source;
    const mayHaveCells = text.length < LONGEST_LINE && !isBorder(text);
    const cells = mayHaveCells ? cellsIn(text, [...OTHER_SIZES, ...WHOLE_PUZZLES]) : undefined;
    if (cells && cells.length <= 16 && !(cells.length === 16 && isSmallPuzzle(cells))) {
      this.rows.push({ ...source, cells });
      return true;
    }
    const puzzle = cells && givensIn(cells, Math.sqrt(cells.length) as Size);
    if (puzzle) this.take([{ puzzle, line }]);
    else this.next.read(source);
    return false;
  }

  /** Returns whether the line belongs to the grid that has begun. */
  private continueWith(source: Source): boolean {
    const cells =
      source.text.length < LONGEST_LINE ? cellsIn(source.text, [this.size], true) : undefined;
    const dashesAreBlanks = this.rows.some((row) => row.cells.includes("-"));
    if (isBorder(source.text) && !(cells && dashesAreBlanks)) {
      return this.rows.length < this.size && source.line - this.rows.at(-1)!.line <= MOST_BETWEEN;
    }
    if (cells) this.rows.push({ ...source, cells });
    return cells !== undefined;
  }

  private settle(): void {
    const { held } = this;
    const entries = entriesOf(this.rows, this.size);
    this.held = [];
    this.rows = [];
    if (entries.length > 0) this.take(entries);
    else for (const source of held) this.next.read(source);
  }

  private take(entries: Entry[]): void {
    this.next.flush();
    entries.forEach(this.emit);
  }
}
