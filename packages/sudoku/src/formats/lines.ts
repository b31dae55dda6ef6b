const MAX_LINE = 2 ** 20;

/** Cuts text into lines at LF, CRLF or CR. A line that is too long is dropped, and arrives as null. */
export class LineSplitter {
  private readonly onLine: (text: string | null, line: number) => void;
  private open: string | null = "";
  private afterReturn = false;
  private line = 1;

  constructor(onLine: (text: string | null, line: number) => void) {
    this.onLine = onLine;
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
    this.onLine(this.open, this.line++);
    this.open = "";
  }

  private extend(text: string): void {
    if (this.open === null) return;
    this.open = this.open.length + text.length > MAX_LINE ? null : this.open + text;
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
