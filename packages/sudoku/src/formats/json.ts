// Parses JSON and JSON Lines a token at a time, so that a list of any length streams.
// `json-puzzles.ts` finds the puzzles in what has been parsed.
import { describes } from "../rules/fields.ts";
import type { Source } from "./parts/cells.ts";
import type { Emit } from "./parts/entry.ts";
import { entriesIn, holdsPuzzle, type JsonNode } from "./json-puzzles.ts";
import { ParseError } from "./parts/parse-error.ts";

// Single quotes, semicolons and comments are not JSON, but arrays in source code have them.
const TOKEN = /[\s,:;]*(?:([[\]{}])|"((?:[^"\\]|\\.)*)"|'([^']*)'|([-+.\w]+)|(?:#|\/\/).*|$)/y;
const MAX_DEPTH = 32;
/** Counted in values. Past the first, a list of puzzles is handed on in parts. */
const HELD_WHOLE = 20_000;
/** Of a value that only describes a puzzle. It may be a setter's solution or notes, or a long list of no use. */
const HELD_ASIDE = 1000;
const MOST_HELD = 2 ** 21;

/** A list or an object that has been opened. */
interface Frame {
  node: JsonNode;
  /** In an object, the key whose value comes next. */
  key?: string | undefined;
  /** Under a key such as `solution`, no puzzle is looked for. */
  ignored: boolean;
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

export class JsonReader {
  private readonly emit: Emit;
  private frames: Frame[] = [];
  private held = 0;
  private heldAside = 0;
  /** Whether the rest of this line is passed over. */
  private skipping = false;

  constructor(emit: Emit) {
    this.emit = emit;
  }

  get isOpen(): boolean {
    return this.frames.length > 0;
  }

  /** Reads a line, or the part of one that follows its first `before` characters. */
  read({ text, line }: Source, before = 0): void {
    this.skipping &&= before > 0;
    // In JSON Lines, one line that is cut short must not swallow the next.
    if (before === 0 && this.frames[0]?.node.fields && text.startsWith('{"')) this.close();
    for (let at = 0; at < text.length && !this.skipping;) {
      TOKEN.lastIndex = at;
      const token = TOKEN.exec(text);
      const end = TOKEN.lastIndex;
      if (this.held > MOST_HELD) this.fail(new ParseError("variants-too-long", {}, line));
      else if (!token || !this.take(token, line, before + end)) {
        this.fail(new ParseError("bad-json", {}, line, before + at + 1));
      }
      at = end;
    }
  }

  close(): void {
    if (this.isOpen) this.fail(new ParseError("bad-json", {}, this.frames.at(-1)!.node.line));
    this.skipping = false;
  }

  /** The puzzles that a list held before the fault are still good. */
  private fail(fault: ParseError): void {
    const holdsSome = ({ node, ignored }: Frame) => !ignored && node.items?.some(holdsPuzzle);
    while (this.isOpen && !holdsSome(this.frames.at(-1)!)) this.frames.pop();
    if (this.isOpen) this.handOn();
    this.frames = [];
    this.held = 0;
    this.skipping = true;
    this.emit(fault);
  }

  /** Returns whether the token, which ends at column `end`, may stand here. */
  private take([, bracket, double, single, bare]: RegExpExecArray, line: number, end: number) {
    const text = double ?? single ?? bare;
    const frame = this.frames.at(-1);
    if (bracket === "]" || bracket === "}") {
      if (!frame || !frame.node.items !== (bracket === "}")) return false;
      this.add(this.frames.pop()!.node);
    } else if (frame?.node.fields && frame.key === undefined) {
      frame.key = text;
      return !bracket && bare === undefined;
    } else if (bracket) {
      const ignored = !!frame && (frame.ignored || (!!frame.key && describes(frame.key)));
      if (!frame?.ignored) this.heldAside = 0;
      const node = bracket === "[" ? { line, items: [] } : { line, fields: new Map() };
      return this.frames.push({ node, ignored }) <= MAX_DEPTH;
    } else if (text !== undefined) {
      // Words may follow a whole value, as in the lines that `rate` prints.
      if (!frame) this.skipping = true;
      else this.add({ line, column: end - text.length + 1, text, quoted: bare === undefined });
    }
    return true;
  }

  private add(node: JsonNode): void {
    const frame = this.frames.at(-1);
    if (!frame) {
      this.held = 0;
      return entriesIn(node).forEach(this.emit);
    }
    if (!frame.ignored || this.heldAside++ < HELD_ASIDE) {
      frame.node.fields?.set(frame.key!, node);
      frame.node.items?.push(node);
      if (++this.held > HELD_WHOLE && !frame.ignored && frame.node.items && holdsPuzzle(node))
        this.handOn();
    }
    frame.key = undefined;
  }

  /** Reads all that is open as if it ended here, and then forgets the puzzles in it. */
  private handOn(): void {
    let whole = this.frames.at(-1)!.node;
    for (const { node, key } of this.frames.slice(0, -1).reverse()) {
      const { items, fields } = node;
      whole = items
        ? { ...node, items: [...items, whole] }
        : { ...node, fields: new Map(fields).set(key!, whole) };
    }
    entriesIn(whole).forEach(this.emit);
    for (const { node } of this.frames) {
      node.handedOn = true;
      node.items?.splice(0);
      node.fields?.forEach((value, key, fields) => holdsPuzzle(value) && fields.delete(key));
    }
    this.held = 0;
  }
}
