// Stands in front of the classic reader. It keeps the lines that are a variant's, and hands on the
// rest untouched. After each variant the classic reader starts afresh, which keeps entries in order.
import { type Chunk, Decoder } from "../../formats/decoder.ts";
import type { Entry } from "../../formats/entry.ts";
import { startsJson } from "../../formats/json.ts";
import { toPlainText } from "../../formats/lines.ts";
import { ParseError } from "../../formats/parse-error.ts";
import { PuzzleReader } from "../../formats/reader.ts";
import type { Size } from "../../geometry/cells.ts";
import { type Held, HeldJson, HeldRows, isBorder } from "./held.ts";
import { cellsIn, givensIn, isSmallPuzzle, PLAIN_SIZES } from "./plain.ts";
import { mentionsVariant, type Outcome, readWords } from "./words.ts";

/** Past this, text with no sign of a variant is a long classic list, and has to stream. */
const LONGEST_IN_DOUBT = 2 ** 17;
const LONGEST_HELD = 2 ** 24;

const CLASSIC_LINES = /(?:[.\d]{81}\r?\n){1,2000}/y;
const LINE = /([^\r\n]*)(?:\r\n|\n|\r(?!$))/y;

const shifted = (entry: Entry, lines: number): Entry =>
  entry instanceof ParseError
    ? new ParseError(entry.code, entry.params, entry.line + lines, entry.column)
    : Object.assign(entry, { line: entry.line + lines });

/**
 * Reads puzzles of every kind as the input arrives, as `PuzzleReader` does classic ones. An entry's
 * `puzzle` is its text, which `readText` turns into a `Variant`.
 */
export class VariantReader {
  private readonly decoder = new Decoder();
  private classic = new PuzzleReader();
  /** How many lines came before those that the classic reader has had. */
  private skipped = 0;
  private line = 1;
  /** The start of a line whose end has yet to come. */
  private open = "";
  private held: Held | undefined;
  private heldText = "";
  private hasSign = false;
  private mode: "reading" | "classic only" | "given up" = "reading";
  private foundVariant = false;
  private entries: Entry[] = [];

  push(chunk: Chunk): Entry[] {
    this.read(this.decoder.push(chunk));
    return this.entries.splice(0);
  }

  /** Call this once, after the last chunk. */
  end(): Entry[] {
    this.read(this.decoder.end());
    if (this.open) this.read("\n");
    this.settle();
    this.endClassic();
    return this.entries.splice(0);
  }

  private read(chunk: string): void {
    if (this.mode === "classic only") this.handOn(chunk);
    if (this.mode !== "reading") return;
    // A long line comes in many chunks, and is searched only once its end is here.
    const mayEnd = /[\r\n]/.test(chunk) || (chunk !== "" && this.open.endsWith("\r"));
    this.open += chunk;
    if (mayEnd) this.open = this.open.slice(this.readLines(this.open));

    const waiting = this.heldText.length + this.open.length;
    if (waiting <= LONGEST_IN_DOUBT) return void (this.hasSign = false);
    this.hasSign ||= mentionsVariant(this.heldText + this.open);
    if (this.hasSign && waiting <= LONGEST_HELD) return;
    const line = this.held?.line ?? this.line;
    if (this.hasSign) this.emit([[new ParseError("variants-too-long", {}, line), line]]);
    else this.handOn(this.heldText + this.open);
    this.mode = this.hasSign ? "given up" : "classic only";
    [this.held, this.heldText, this.open] = [undefined, "", ""];
  }

  /** Returns how much of the text was whole lines. */
  private readLines(text: string): number {
    for (let at = 0; ;) {
      CLASSIC_LINES.lastIndex = LINE.lastIndex = at;
      const run = this.held ? undefined : CLASSIC_LINES.exec(text)?.[0];
      if (run) {
        this.handOn(run);
        for (let end = 0; (end = run.indexOf("\n", end) + 1);) this.line++;
        at += run.length;
        continue;
      }
      const [whole, raw] = LINE.exec(text) ?? [];
      if (!whole) return at;
      this.readLine(raw!);
      this.line++;
      at += whole.length;
    }
  }

  private readLine(raw: string): void {
    const { line } = this;
    const text = toPlainText(raw);
    if (this.held && !this.held.take(text, line)) this.settle();
    if (!this.held && !this.start(raw, text)) return;
    this.heldText += `${raw}\n`;
    if (this.held!.isComplete) this.settle(line + 1);
  }

  /** Deals with a line that continues nothing. Returns whether something begins with it. */
  private start(raw: string, text: string): boolean {
    const { line } = this;
    const cells =
      text.length < 2000 && !isBorder(text) ? cellsIn(text, [...PLAIN_SIZES, 36, 256]) : undefined;
    const isRow = cells && cells.length <= 16 && !(cells.length === 16 && isSmallPuzzle(cells));
    if (isRow) this.held = new HeldRows(cells.length as Size, line);
    else if (!cells && startsJson(text)) this.held = new HeldJson(line);
    if (this.held) return this.held.take(text, line);

    const givens = cells && givensIn(cells, Math.sqrt(cells.length) as Size);
    const isComment = /^\s*(#|\/\/)/.test(text);
    const { outcomes, rest } = readWords(givens || isComment ? "" : text, line);
    if (givens) outcomes.push(givens);
    if (outcomes.length > 0)
      this.emit(
        outcomes.map((outcome) => [outcome, line]),
        line,
      );
    this.handOn(`${outcomes.length > 0 ? rest : raw}\n`);
    return false;
  }

  private settle(nextLine = this.line): void {
    const outcomes = this.held?.outcomes() ?? [];
    if (outcomes.length > 0) this.emit(outcomes, nextLine);
    else this.handOn(this.heldText);
    [this.held, this.heldText] = [undefined, ""];
  }

  private emit(outcomes: [Outcome, number][], nextLine = this.line): void {
    this.foundVariant = true;
    this.endClassic();
    [this.classic, this.skipped] = [new PuzzleReader(), nextLine - 1];
    for (const [outcome, line] of outcomes) {
      this.entries.push(typeof outcome === "string" ? { puzzle: outcome, line } : outcome);
    }
  }

  private handOn(text: string): void {
    this.takeClassic(this.classic.push(text));
  }

  /** Titles and blank lines around a variant are no fault. */
  private endClassic(): void {
    const isEmpty = (entry: Entry) =>
      entry instanceof ParseError && ["empty", "link-id"].includes(entry.code);
    const entries = this.classic.end();
    if (!this.foundVariant || entries.length > 1 || !entries.every(isEmpty))
      this.takeClassic(entries);
  }

  private takeClassic(entries: Entry[]): void {
    for (const entry of entries)
      this.entries.push(this.skipped ? shifted(entry, this.skipped) : entry);
  }
}
