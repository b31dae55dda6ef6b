const MAX_LINE = 2 ** 20;

export interface LineHandler {
  /** A line, or what `takeStart` left of one. Null if it was too long, and so was dropped. */
  takeLine(text: string | null, line: number): void;
  /** The start of a line that is too long to hold. Returns how much of it was read, if any. */
  takeStart(text: string, line: number): number;
}

/** Cuts text into lines at LF, CRLF or CR. */
export class LineSplitter {
  private readonly handler: LineHandler;
  private open: string | null = "";
  private afterReturn = false;
  private line = 1;

  constructor(handler: LineHandler) {
    this.handler = handler;
  }

  push(chunk: string): void {
    if (chunk === "") return;
    let text = this.afterReturn && chunk[0] === "\n" ? chunk.slice(1) : chunk;
    this.afterReturn = chunk.endsWith("\r");
    if (text.includes("\r")) text = text.replace(/\r\n?/g, "\n");
    let from = 0;
    for (let to; (to = text.indexOf("\n", from)) >= 0; from = to + 1) {
      this.extend(text.slice(from, to));
      this.end();
    }
    this.extend(text.slice(from));
  }

  end(): void {
    this.handler.takeLine(this.open, this.line++);
    this.open = "";
  }

  private extend(text: string): void {
    if (this.open === null) return;
    this.open += text;
    while (this.open !== null && this.open.length > MAX_LINE) {
      const read: number = this.handler.takeStart(this.open.slice(0, MAX_LINE), this.line);
      this.open = read > 0 ? this.open.slice(read) : null;
    }
  }
}

/** Replaces what editors, word processors and input methods put in place of plain characters. */
export function toPlainText(text: string): string {
  if (!/[^\t -~]/.test(text)) return text;
  return (
    text
      // eslint-disable-next-line no-control-regex -- a terminal's colours, and DOS's end of file
      .replace(/\x1b\[[\d;]{0,20}m|[\x1a\u200b\u200e\u200f\u2060\ufeff]/g, "")
      .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
      .replace(/[^\S\t]/g, " ")
      .replace(/[│┃║┆┇┊┋╎╏¦]/g, "|")
      .replace(/[\u2500-\u257f]/g, "=")
      .replace(/[\u2010-\u2015\u2212]/g, "-")
      .replace(/[“”]/g, '"')
      .replaceAll("…", "...")
  );
}

/** The same for a line of JSON, whose strings stay as they are: a title may hold any character. */
export const toPlainJson = (text: string): string =>
  /[^\t -~]/.test(text)
    ? text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|[^"]+/gs, (part) =>
        /^".*"$/s.test(part) ? part : toPlainText(part),
      )
    : text;
