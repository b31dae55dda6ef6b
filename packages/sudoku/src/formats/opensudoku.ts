import { readRun, type Source } from "./cells.ts";
import type { Emit } from "./entry.ts";
import { ParseError } from "./parse-error.ts";

const MAX_TAG = 2 ** 16;

export const startsXml = (text: string): boolean =>
  /^\s*<(\?xml|!--|opensudoku|game\s)/i.test(text);

/** Finds OpenSudoku's `<game data="…"/>` tags, however they are spread over lines. */
export class OpenSudokuReader {
  private readonly emit: Emit;
  /** The tag, comment or CDATA section that is open, and the text that will end it. */
  private open: (Source & { end: string }) | undefined;

  constructor(emit: Emit) {
    this.emit = emit;
  }

  read({ text, line }: Source): void {
    for (let at = 0; ;) {
      if (!this.open) {
        at = text.indexOf("<", at);
        if (at < 0) return;
        const end = text.startsWith("<!--", at) ? "-->" : text.startsWith("<![", at) ? "]]>" : ">";
        this.open = { text: "", line, end };
      }
      const to = text.indexOf(this.open.end, at);
      if (this.open.text.length < MAX_TAG) {
        this.open.text += `${text.slice(at, to < 0 ? undefined : to)} `;
      }
      if (to < 0) return;
      this.close();
      at = to;
    }
  }

  close(): void {
    const tag = this.open;
    this.open = undefined;
    if (!tag || !/^<game[\s/]/i.test(tag.text)) return;
    const data = /\sdata\s*=\s*(?:"([^"]*)"|'([^']*)')/i.exec(tag.text);
    const result = data
      ? readRun((data[1] ?? data[2]!).trim(), tag)
      : new ParseError("bad-game", {}, tag.line);
    this.emit(typeof result === "string" ? { puzzle: result, line: tag.line } : result);
  }
}
