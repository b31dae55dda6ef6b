import type { Source } from "../parts/cells.ts";
import { isBorder } from "../parts/prose.ts";

/** A way to draw a grid that no single row gives away, such as spaces for blanks. */
export interface OddLayout {
  /** Whether a line could be the row after `above` others. */
  mayBeRow(text: string, above: number): boolean;
  /** The nine rows as they are usually written, or undefined if they are not in this layout. */
  mend(rows: string[], headed: boolean): string[] | undefined;
  /** Whether a line could be the columns' labels, above or below the rows. */
  mayBeHeading?(text: string): boolean;
  /** Whether a line may stand between any two rows. Otherwise only bands have empty lines between them. */
  mayBeSpacer?(text: string): boolean;
}

export interface LineTaker {
  read(source: Source): void;
  /** No more lines follow these. */
  flush(): void;
}

const MAX_ROW = 120;
const MAX_HELD = 40;

/** Holds lines back while they could be a grid in one layout, and passes them on, mended or not. */
export class Mender implements LineTaker {
  private readonly layout: OddLayout;
  private readonly next: LineTaker;
  private held: (Source & { role: "row" | "heading" | "other" })[] = [];
  private rows = 0;
  private justMended = false;

  constructor(layout: OddLayout, next: LineTaker) {
    this.layout = layout;
    this.next = next;
  }

  read(source: Source): void {
    const role = this.roleOf(source.text);
    if (!role && this.held.length > 0) return this.retryWith([source]);
    if (role === "heading" && this.justMended) return void (this.justMended = false);
    this.justMended &&= source.text.trim() !== "" && isBorder(source.text);
    if (!role) return this.next.read(source);
    this.held.push({ ...source, role });
    if (role === "row" && ++this.rows === 9) this.mend();
  }

  flush(): void {
    if (this.held.length > 0) for (const source of this.release()) this.next.read(source);
    this.justMended = false;
    this.next.flush();
  }

  private roleOf(text: string) {
    if (text.length > MAX_ROW || this.held.length > MAX_HELD) return undefined;
    if (this.rows === 0 && this.layout.mayBeHeading?.(text)) {
      return this.held.length === 0 ? "heading" : undefined;
    }
    if (this.layout.mayBeRow(text, this.rows)) return "row";
    if (this.held.length === 0) return undefined;
    const between = text.trim() === "" ? this.rows % 3 === 0 : isBorder(text);
    return between || this.layout.mayBeSpacer?.(text) ? "other" : undefined;
  }

  private release() {
    const { held } = this;
    [this.held, this.rows] = [[], 0];
    return held;
  }

  /** The first line held was no part of such a grid, but one may begin after it. */
  private retryWith(more: Source[]): void {
    const [first, ...rest] = this.release();
    this.next.read(first!);
    for (const source of [...rest, ...more]) this.read(source);
  }

  private mend(): void {
    const rows = this.held.filter(({ role }) => role === "row");
    const mended = this.layout.mend(
      rows.map(({ text }) => text),
      this.held[0]!.role === "heading",
    );
    if (!mended) return this.retryWith([]);
    this.release();
    rows.forEach(({ line }, row) => this.next.read({ text: mended[row]!, line }));
    this.justMended = true;
  }
}
