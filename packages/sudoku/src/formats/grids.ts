import { ParseError } from "./parts/parse-error.ts";
import { firstFault, mayBeLong, readGrid, windowOfNine, type Row } from "./parts/row.ts";

/** Rows that wait for their run's end. Beyond this many, they are taken nine at a time. */
const MAX_RUN = 9000;

/**
 * Gathers rows into grids. A run is the rows between two empty lines. It is judged whole, so that
 * a missing or spare row is reported and never shifts the rows after it.
 */
export class GridCollector {
  private readonly onGrid: (result: string | ParseError, rows: Row[]) => void;
  /** Earlier runs that make less than a grid, such as bands with empty lines between them. */
  private held: Row[] = [];
  private run: Row[] = [];

  constructor(onGrid: (result: string | ParseError, rows: Row[]) => void) {
    this.onGrid = onGrid;
  }

  add(row: Row): void {
    this.run.push(row);
    if (this.run.length < MAX_RUN) return;
    const rows = withoutRules(this.run, this.held);
    this.run = rows.splice(rows.length - (rows.length % 9));
    this.take(rows);
  }

  /** An empty line, which may stand between grids or inside one. */
  gap(): void {
    if (this.run.length === 0) return;
    const rows = withoutRules(this.run, this.held);
    this.run = [];
    this.take(rows);
  }

  /** Something that cannot stand inside a grid. */
  close(): void {
    this.gap();
    this.refuseHeld();
  }

  private take(rows: Row[]): void {
    const total = this.held.length + rows.length;
    if (total - 9 >= 9 - this.held.length) this.refuseHeld();
    const all = this.held.concat(rows);
    this.held = all.length % 9 === 0 ? [] : all;
    if (this.held.length > 9) this.refuseHeld();
    if (all.length % 9 !== 0) return;
    for (let first = 0; first < all.length; first += 9) {
      const nine = all.slice(first, first + 9);
      this.onGrid(readGrid(nine), nine);
    }
  }

  private refuseHeld(): void {
    const rows = this.held;
    if (rows.length === 0) return;
    this.held = [];
    const fault = firstFault(rows, mayBeLong(rows.flatMap((row) => row.cells)));
    this.onGrid(fault ?? new ParseError("row-count", { count: rows.length }, rows[0]!.line), rows);
  }
}

/** Whether a row such as `---------` or `,,,,,,,,` could be a rule or spacer as well as blanks. */
function isDoubtful({ cells }: Row): boolean {
  return /^[-_*]?$/.test(cells[0]!) && cells.every((cell) => cell === cells[0]);
}

/** Decides which of a run's doubtful rows are rows. */
function withoutRules(run: Row[], held: Row[]): Row[] {
  const sure = run.filter((row) => !isDoubtful(row));
  if (sure.length === run.length) return run;
  if (sure.length === 0 && held.length === 0) {
    return run.length % 3 === 0 && run[0]!.text.trim() !== "" ? run : [];
  }

  // Where the other rows write their blanks another way, dashes and empty fields are no blanks.
  const others = [...held, ...sure].flatMap((row) => row.cells);
  const blanks = new Set(others.filter((cell) => !/[1-9]/.test(cell)));
  const mayBeBlank = (mark: string) => blanks.size === 0 || blanks.has(mark) || /[_*]/.test(mark);
  const rows = run.filter((row) => !isDoubtful(row) || mayBeBlank(row.cells[0]!));

  let above = 0;
  const betweenBands = rows.every((row) => (isDoubtful(row) ? above % 3 === 0 : ++above));
  if (betweenBands && sure.length > 0 && sure.length % 9 === 0) return sure;

  const start = windowOfNine(rows.indexOf(sure[0]!), rows.indexOf(sure.at(-1)!), rows.length);
  return start === undefined || start < 0 ? rows : rows.slice(start, start + 9);
}
