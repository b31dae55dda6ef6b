import type { Found } from "./parts/entry.ts";
import { continues, maskOf, notesLeft, readingOf, type Progress } from "./parts/progress.ts";
import { arePencilMarks, type Row } from "./parts/row.ts";

const BOXED_ROW = /^\s*(\|[.\dX]{3}){3}\|\s*$/;
const BOXED_MARKS = /^\s*(\|(\s+[1-9]{1,9}){3}\s+){3}\|\s*$/;

/** The player's digits and notes in a grid of pencil marks, where `u5` is a placed 5. */
export function progressInMarks(rows: Row[]): Partial<Progress> | undefined {
  const cells = rows.flatMap((row) => row.cells);
  if (cells.length !== 81 || cells.every((cell) => cell.length < 2) || !arePencilMarks(cells))
    return undefined;
  const digits = cells.map((cell) => (/^u\d$/.test(cell) ? cell[1] : ".")).join("");
  return { digits, centre: cells.map(maskOf) };
}

/** What files keep below a grid, which is the player's progress and no further puzzle. */
export class SavedGame {
  private readonly found: Found;
  private readonly boxed: boolean;
  private added: Partial<Progress> = {};
  private readonly struck: [number, number][] = [];
  /** A second grid that continues the first. Only pencil marks after it show that it is progress. */
  held: Found | undefined;

  constructor(found: Found, rows: Row[]) {
    this.found = found;
    this.boxed = rows.every(({ text }) => BOXED_ROW.test(text));
  }

  /** HoDoKu saves the givens, then all digits, then the candidates. Says what this grid was. */
  takeGrid(next: Found, rows: Row[]): "digits" | "candidates" | undefined {
    const digits = (this.held ?? this.found).puzzle;
    if (!this.boxed || !continues(next.puzzle, digits)) return undefined;
    if (!this.held && rows.every(({ text }) => BOXED_ROW.test(text))) {
      this.held = next;
      return "digits";
    }
    if (!rows.every(({ text }) => BOXED_MARKS.test(text))) return undefined;
    this.held = undefined;
    this.add({ digits, centre: rows.flatMap((row) => row.cells.map(maskOf)) });
    return "candidates";
  }

  /** Simple Sudoku's `I029` places a 9 in cell 2, and `E03003` strikes the 3 from cell 3. */
  takeMove(text: string): void {
    const [, kind, cell, digit] = /^\s*([IE])(\d\d)\d*([1-9])\s*$/.exec(text) ?? [];
    if (!kind || this.struck.length > 729) return;
    const cells = [...(this.added.digits ?? this.found.puzzle)];
    if (kind === "E") this.struck.push([Number(cell), Number(digit)]);
    else if (Number(cell) < 81) cells[Number(cell)] = digit!;
    const digits = cells.join("");
    this.add({ digits, centre: notesLeft(digits, this.struck) });
  }

  /** The nine lines of one of SadMan's sections. */
  takeSection(name: string, lines: string[]): void {
    const digits = lines.join("").replace(/[\s|]/g, "");
    const notes = lines.flatMap((line) => line.split(","));
    if (/state/i.test(name) && digits.length === 81) this.add({ digits });
    if (/pencil/i.test(name) && notes.length === 81) this.add({ centre: notes.map(maskOf) });
  }

  private add(more: Partial<Progress>): void {
    this.added = { ...this.added, ...more };
    Object.assign(this.found, readingOf(this.found.puzzle, this.added));
  }
}
