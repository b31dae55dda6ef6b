// The XML of OpenSudoku, and of KSudoku.
import { readKSudoku } from "./ksudoku.ts";
import { attempt } from "./parts/fault.ts";
import { badCell, readRun, withDots, type Source } from "./parts/cells.ts";
import type { Emit, Reading } from "./parts/entry.ts";
import { ParseError } from "./parts/parse-error.ts";
import { maskOf, readingOf } from "./parts/progress.ts";

const MAX_TAG = 2 ** 16;

export const startsXml = (text: string): boolean =>
  /^\s*<(\?xml|!--|opensudoku|ksudoku|!DOCTYPE ksudoku|game\s)/i.test(text);

/** Finds OpenSudoku's `<game data="…"/>` tags, however they are spread over lines. */
export class OpenSudokuReader {
  private readonly emit: Emit;
  /** The tag, comment or CDATA section that is open, and the text that will end it. */
  private open: (Source & { end: string }) | undefined;
  /** Once a file is known to be KSudoku's, its last `<graph>` tag. */
  private graph: string | undefined;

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
      if (this.graph !== undefined && this.open.text.trim() === "<values") {
        const values = /^[^<]*/.exec(text.slice(to + 1, to + MAX_TAG))![0].trim();
        attempt(() => readKSudoku(this.graph!, values), line).forEach(this.emit);
      }
      this.close();
      at = to;
    }
  }

  close(): void {
    const tag = this.open;
    this.open = undefined;
    if (tag?.text.startsWith("<ksudoku")) this.graph = "";
    if (this.graph !== undefined) {
      if (tag?.text.startsWith("<graph")) this.graph = tag.text;
      return;
    }
    if (!tag || !/^<game[\s/]/i.test(tag.text)) return;
    const data = /\sdata\s*=\s*(?:"([^"]*)"|'([^']*)')/i.exec(tag.text);
    const { line } = tag;
    if (!data) return this.emit(new ParseError("bad-game", {}, line));
    const text = (data[1] ?? data[2]!).trim();
    const result = text.startsWith("version:") ? readSavedCells(text, line) : readRun(text, tag);
    if (result instanceof ParseError) return this.emit(result);
    this.emit(typeof result === "string" ? { puzzle: result, line } : { ...result, line });
  }
}

/**
 * The app's own export: `version: 1`, then `digit|notes|editable|` for each cell. Version 1 lists
 * the notes and later ones give a mask. Version 4 adds a second mask, and 5 a colour.
 */
function readSavedCells(text: string, line: number): Reading | ParseError {
  const [heading = "", version] = /^version: ?(\d+)(?:&#\w+;|\s)*/.exec(text) ?? [];
  const fields = text.slice(heading.length).match(/[^|\s]+/g) ?? [];
  const width = Math.max(3, Number(version));
  const count = Math.floor(fields.length / width) || 0;
  if (fields.length !== 81 * width) return new ParseError("line-length", { count }, line);
  const cells = Array.from({ length: 81 }, (_, at) => fields.slice(at * width, (at + 1) * width));
  const stray = cells.find(([digit]) => !/^\d$/.test(digit!));
  if (stray) return badCell(stray[0]!, { text, line }, 1);
  const notes = (field: string) => (version === "1" ? maskOf(field) : Number(field) << 1);
  return readingOf(withDots(cells.map((cell) => (cell.at(-1) === "0" ? cell[0] : 0)).join("")), {
    digits: cells.map(([digit]) => digit).join(""),
    corner: cells.map((cell) => notes(cell[1]!)),
    centre: cells.map((cell) => (width > 3 ? notes(cell[2]!) : 0)),
  });
}
