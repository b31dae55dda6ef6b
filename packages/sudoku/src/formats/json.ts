import { badCell, isCellText, readRun, withDots, type Source } from "./cells.ts";
import { PUZZLE_KEY, puzzlesIn, type Branch } from "./deep-json.ts";
import type { Emit } from "./entry.ts";
import { ParseError } from "./parse-error.ts";

// Single quotes, semicolons and comments are not JSON, but arrays in source code have them.
const TOKEN = /[\s,:;]*(?:([[\]{}])|"((?:[^"\\]|\\.)*)"|'([^']*)'|([-+.\w]+)|(?:#|\/\/).*|$)/y;
const MAX_DEPTH = 32;
/** Values under other keys wait in memory, unlike all else, so there is a limit to them. */
const MAX_KEPT = 2 ** 21;

/** A list or an object that has been opened. */
interface Frame {
  line: number;
  object: boolean;
  /** In an object, the key whose value comes next. */
  key?: string | undefined;
  /** Whether it stands under a key that does not name a puzzle. */
  ignored: boolean;
  /** What it holds under such keys, to be searched if it turns out to have no puzzle elsewhere. */
  others: Branch;
  /** The cells that it holds itself, and those of the rows in it. */
  cells: string;
  rows: string[];
  /** Whether a puzzle inside it, good or bad, has been reported. */
  fruitful: boolean;
  fault?: ParseError | undefined;
}

export const startsJson = (text: string): boolean =>
  /^\s*(\{\s*("|\}|$)|\[\s*([[\]{"]|null|-?[\d.]+\s*(,|$)|$))/.test(text);

/** The length of `text` up to the end of its last comma or bracket outside a string. */
export function wholeTokensIn(text: string): number {
  let length = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at]!;
    if (character === "\\" && inString) at++;
    else if ('"“”'.includes(character)) inString = !inString;
    else if (!inString && ",]}".includes(character)) length = at + 1;
  }
  return length;
}

/** Whether a string in a list was meant as a whole puzzle, rather than as one of a row's cells. */
const isPuzzleInList = (text: string, list: Frame) => list.fruitful || text.length > 9;

/** Reads JSON and JSON Lines a token at a time, so that a list of any length streams. */
export class JsonReader {
  private readonly emit: Emit;
  private frames: Frame[] = [];
  /** The characters of this line that came in earlier parts. */
  private before = 0;
  private lineIsBroken = false;
  private kept = 0;

  constructor(emit: Emit) {
    this.emit = emit;
  }

  get isOpen(): boolean {
    return this.frames.length > 0;
  }

  /** Reads a line, or the part of one that follows its first `before` characters. */
  read(source: Source, before = 0): void {
    this.before = before;
    this.lineIsBroken &&= before > 0;
    if (this.lineIsBroken) return;
    // In JSON Lines, one line that is cut short must not swallow the next.
    if (before === 0 && this.frames[0]?.object && source.text.startsWith('{"')) this.close();
    for (let at = 0; at < source.text.length; at = TOKEN.lastIndex) {
      TOKEN.lastIndex = at;
      const token = TOKEN.exec(source.text);
      if (token && this.take(token, source)) continue;
      this.frames = [];
      this.lineIsBroken = true;
      return this.emit(new ParseError("bad-json", {}, source.line, before + at + 1));
    }
  }

  close(): void {
    if (this.isOpen) this.emit(new ParseError("bad-json", {}, this.frames.at(-1)!.line));
    this.frames = [];
  }

  /** Returns whether the token may stand here. */
  private take([, bracket, double, single, bare]: RegExpExecArray, source: Source): boolean {
    const [string, word] = [double ?? single, bare === "None" || bare === "nil" ? "null" : bare];
    if ((bracket ?? string ?? word) === undefined) return true;
    const frame = this.frames.at(-1);
    if (bracket === "]" || bracket === "}") {
      if (frame?.object !== (bracket === "}")) return false;
      this.finish(this.frames.pop()!);
      return true;
    }
    if (frame?.object && frame.key === undefined) {
      frame.key = string;
      return string !== undefined;
    }
    const ignored = !!frame && (frame.ignored || (frame.object && !PUZZLE_KEY.test(frame.key!)));
    const others: Branch = { object: bracket === "{", members: [] };
    if (ignored && !frame.fruitful && ++this.kept <= MAX_KEPT) {
      frame.others.members.push([frame.key ?? "", bracket ? others : (string ?? word!)]);
    }
    if (frame) frame.key = undefined;
    else this.kept = 0;
    if (bracket) {
      const [line, object] = [source.line, others.object];
      const opened = { line, object, ignored, others, cells: "", rows: [], fruitful: false };
      return this.frames.push(opened) <= MAX_DEPTH;
    }
    if (frame && !ignored) this.takeValue(frame, string, word, source);
    return frame !== undefined;
  }

  private takeValue(frame: Frame, raw: string | undefined, word = "", source: Source): void {
    const text = (raw?.replace(/\\[nrt]|\s/g, "") ?? word).replace(/^(\d)\.0$/, "$1");
    if (
      raw !== undefined &&
      text.length === 9 &&
      isCellText(text) &&
      !frame.object &&
      !frame.fruitful
    ) {
      this.addRow(frame, withDots(text));
    } else if (raw !== undefined && (frame.object || isPuzzleInList(text, frame))) {
      this.report(frame, readRun(text, { text, line: source.line }), source.line);
    } else if (frame.fruitful && !frame.object) {
      this.report(frame, new ParseError("json-shape", {}, source.line), source.line);
    } else if (frame.object) {
      frame.fault ??= new ParseError("json-shape", {}, source.line);
    } else if (text === "null" || (text.length <= 1 && isCellText(text))) {
      if (frame.cells.length <= 81) frame.cells += /^[1-9]$/.test(text) ? text : ".";
    } else {
      const column = this.before + TOKEN.lastIndex - (raw ?? word).length + 1;
      frame.fault ??= badCell(text, source, column);
      if (frame.cells.length <= 81) frame.cells += ".";
    }
  }

  private finish(frame: Frame): void {
    if (frame.ignored) return;
    const { cells, rows, fault, line } = frame;
    const parent = this.frames.at(-1);
    const deeper = frame.fruitful || this.kept > MAX_KEPT ? [] : puzzlesIn(frame.others);
    if (frame.object && !parent?.object) this.kept = 0;
    if (frame.fruitful) {
      if (parent) parent.fruitful = true;
    } else if (deeper.length > 0) {
      for (const puzzle of deeper) this.report(parent, puzzle, line);
    } else if (
      parent?.object === false &&
      !parent.fruitful &&
      rows.length === 0 &&
      cells !== "" &&
      cells.length < 28
    ) {
      const count = cells.length;
      parent.fault ??= fault;
      if (count !== 9) parent.fault ??= new ParseError("row-length", { count }, line);
      this.addRow(parent, cells);
    } else {
      const whole = rows.length === 0 ? cells : cells === "" ? rows.join("") : "";
      const result = whole.length === 81 ? whole : undefined;
      this.report(parent, fault ?? result ?? new ParseError("json-shape", {}, line), line);
    }
  }

  private addRow(frame: Frame, cells: string): void {
    if (frame.rows.length <= 9) frame.rows.push(cells);
  }

  private report(frame: Frame | undefined, result: string | ParseError, line: number): void {
    if (frame?.object === false && !frame.fruitful && (frame.cells !== "" || frame.rows[0])) {
      // What came before was a bad entry in a list of puzzles, not the start of a grid.
      this.emit(frame.fault ?? new ParseError("json-shape", {}, frame.line));
      Object.assign(frame, { cells: "", rows: [], fault: undefined });
    }
    if (frame) frame.fruitful = true;
    this.emit(typeof result === "string" ? { puzzle: result, line } : result);
  }
}
