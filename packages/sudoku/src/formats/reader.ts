// The one reader of files and pasted text. It cuts the input into lines, and gives each to the
// reader of JSON, of XML, or of plain text.
import { Decoder, type Chunk } from "./parts/decoder.ts";
import type { Entry } from "./parts/entry.ts";
import { JsonReader, startsJson, wholeTokensIn } from "./json.ts";
import { labelled } from "./layouts/labels.ts";
import { otherMarks } from "./layouts/marks.ts";
import { Mender, type LineTaker } from "./layouts/mender.ts";
import { OtherGrids } from "./layouts/other-grids.ts";
import { spacesForBlanks } from "./layouts/spaces.ts";
import { LineSplitter, toPlainJson, toPlainText } from "./lines.ts";
import { OpenSudokuReader, startsXml } from "./opensudoku.ts";
import { ParseError } from "./parts/parse-error.ts";
import { isArrayRow } from "./source-code.ts";
import { TextReader } from "./text.ts";
import { WholeLines } from "./whole-lines.ts";

const MAX_WAITING = 100;
const PLAIN_LINE = /^[.\d]{81}$/;

/**
 * Reads input of any length as it arrives, and tells its format from its content.
 * Each call returns the puzzles that it completed, with a `ParseError` in place of each bad one.
 */
export abstract class Reader {
  private entries: Entry[] = [];
  /** Until this is sure, errors wait: a picture or an archive deserves one message, not many. */
  private isText = false;
  private binary = false;
  private readonly emit = (entry: Entry) => {
    this.isText ||= !(entry instanceof ParseError) || this.entries.length >= MAX_WAITING;
    this.entries.push(this.admit(entry));
  };
  private readonly decoder = new Decoder();
  private readonly lines = new LineSplitter({
    takeLine: (text, line) => {
      this.readLine(text, line);
      this.readOfLine = 0;
    },
    takeStart: (text, line) => this.readStart(text, line),
  });
  /** How much of a long line has been read in parts. */
  private readOfLine = 0;
  private readonly text = new TextReader(this.emit);
  private readonly menders = new OtherGrids(
    [spacesForBlanks, otherMarks, labelled].reduce<LineTaker>(
      (next, layout) => new Mender(layout, next),
      { read: (source) => this.text.read(source), flush() {} },
    ),
    (entry) => this.text.takeOtherGrid(entry),
  );
  private readonly wholeLines = new WholeLines((entry) => {
    this.menders.flush();
    this.text.takeLine(entry, entry.line);
  });
  private readonly json = new JsonReader(this.emit);
  private xml: OpenSudokuReader | undefined;

  /** The entry, or a refusal of it if this reader's caller cannot use it. */
  protected abstract admit(entry: Entry): Entry;

  push(chunk: Chunk): Entry[] {
    if (!this.binary) this.lines.push(this.decoder.push(chunk));
    return this.isText ? this.drain() : [];
  }

  /** Call this once, after the last chunk. */
  end(): Entry[] {
    this.lines.push(this.decoder.end());
    this.lines.end();
    if (!this.binary) {
      this.closeText();
      for (const reader of [this.json, this.xml]) reader?.close();
    }
    if (!this.isText && this.entries.length === 0) {
      this.emit(this.text.titleLink ?? new ParseError("empty", {}, 1));
    }
    return this.drain();
  }

  private closeText(): void {
    this.wholeLines.flush();
    this.menders.flush();
    this.text.close();
  }

  private takeLine(result: string | ParseError, line: number): void {
    this.wholeLines.flush();
    this.menders.flush();
    this.text.takeLine(result, line);
  }

  private drain(): Entry[] {
    const { entries } = this;
    this.entries = [];
    return entries;
  }

  /** Minified JSON and XML are one line of any length, so they are read a part at a time. */
  private readStart(raw: string, line: number): number {
    const text = toPlainText(raw);
    let length = 0;
    if (this.xml || (!this.inJson && startsXml(text))) length = raw.lastIndexOf(">") + 1;
    else if (this.inJson || startsJson(text)) length = wholeTokensIn(raw);
    // Taking less would mean looking at the rest again and again.
    if (length < raw.length / 2) return 0;
    this.readLine(raw.slice(0, length), line);
    this.readOfLine += length;
    return length;
  }

  private get inJson(): boolean {
    return !this.xml && (this.json.isOpen || this.readOfLine > 0);
  }

  private readLine(raw: string | null, line: number): void {
    if (this.binary) return;
    if (raw === null) return this.takeLine(new ParseError("line-too-long", {}, line), line);
    if (PLAIN_LINE.test(raw) && !this.inJson && !this.xml) {
      return this.takeLine(raw.replaceAll("0", "."), line);
    }
    if (!this.isText && raw.includes("\0")) {
      this.binary = true;
      this.entries = [];
      return this.emit(new ParseError("not-text", {}, line, raw.indexOf("\0") + 1));
    }
    const source = { text: toPlainText(raw), line };
    if (this.xml) return this.xml.read(source);
    if (this.inJson) return this.json.read({ text: toPlainJson(raw), line }, this.readOfLine);
    if (startsJson(source.text) && !isArrayRow(source.text)) {
      this.closeText();
      this.json.read({ text: toPlainJson(raw), line });
    } else if (startsXml(source.text)) {
      this.closeText();
      this.xml = new OpenSudokuReader(this.emit);
      this.xml.read(source);
    } else if (!this.wholeLines.read(raw, source.text, line)) {
      this.menders.read(source);
    }
  }
}
