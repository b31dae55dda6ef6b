// Opens the compressed part of a link.
import { Inflate } from "pako";
import { Decoder } from "../parts/decoder.ts";
import { damaged, MAX_UNPACKED, onlyAnId, tooLarge } from "../parts/fault.ts";
import { type Fields, fieldsOf } from "../parts/fields.ts";
import { unpackLzString } from "./lz-string.ts";
import { parseShortJson } from "./short-json.ts";

/** A program's own description of a puzzle, with every rule still in it. Nothing in it is checked. */
export interface Unpacked {
  program: "f-puzzles" | "sudokupad" | "sudoku-maker" | "sudoku.coach";
  data: Fields;
}

function parseJson(text: string): Fields {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    throw damaged();
  }
}

function fromBase32(text: string): Uint8Array {
  const bytes = new Uint8Array(Math.floor((text.length * 5) / 8));
  let [held, bits, length] = [0, 0, 0];
  for (const character of text) {
    held = ((held << 5) | parseInt(character, 32)) & 0xffff;
    if ((bits += 5) >= 8) bytes[length++] = held >> (bits -= 8);
  }
  return bytes;
}

function inflate(packed: Uint8Array): string {
  const [inflater, decoder] = [new Inflate(), new Decoder()];
  let text = "";
  inflater.onData = (bytes) => {
    text += decoder.push(bytes);
    if (text.length > MAX_UNPACKED) throw tooLarge();
  };
  inflater.push(packed, true);
  if (inflater.err || !inflater.ended) throw damaged();
  return text;
}

/** Any JSON object begins with `N4` once lz-string has packed it. */
const F_PUZZLES = /^(?:fpuzzles|fpuz|(?=N4Ig.{40}))(N4[\w+/ -]{20,})/;
const SUDOKUPAD = /^(?:scl|ctc)(N[\w+/ -]{40,})/;

/**
 * Opens the compressed part of a link: `N4Ig…`, `fpuzzles…`, `scl…`, `ctc…` or `SCv7_32_…`.
 * Gives undefined for any other text, and throws a `LinkFault` if it is damaged or over 1 MB.
 */
export function unpack(code: string): Unpacked | undefined {
  const fPuzzles = F_PUZZLES.exec(code)?.[1];
  if (fPuzzles) {
    const data = parseJson(unpackLzString(fPuzzles));
    return { program: data.puzzle ? "sudoku-maker" : "f-puzzles", data };
  }
  const pad = SUDOKUPAD.exec(code)?.[1];
  if (pad) return { program: "sudokupad", data: fieldsOf(parseShortJson(unpackLzString(pad))) };
  if (!/^SCv\d+_/.test(code)) return undefined;
  const coach = /^SCv\d+_32_([\da-v]+)/.exec(code)?.[1];
  if (!coach) throw onlyAnId();
  return {
    program: "sudoku.coach",
    data: parseJson(inflate(fromBase32(coach))),
  };
}
