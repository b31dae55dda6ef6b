// Takes single values out of another program's data, in which anything may stand anywhere.
import { describes, isSet, mayBeRule } from "../../rules/fields.ts";
import { damaged } from "../parts/fault.ts";
import { type Fields, fieldsOf, listOf } from "../parts/fields.ts";
import { maskOf } from "../parts/progress.ts";

export const itemsOf = (list: unknown): Fields[] => listOf(list).map(fieldsOf);

export const stringIn = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? `${value}` : "";

/** With a space for each control character. */
export const lineIn = (value: unknown): string => stringIn(value).replace(/\p{Cc}/gu, " ");

/** A length, a place or an angle. */
export function realIn(value: unknown, otherwise = 0): number {
  const number = parseFloat(stringIn(value));
  return Number.isFinite(number) ? number : otherwise;
}

/** Undefined unless it is written as a whole number. */
export const wholeIn = (value: unknown): number | undefined =>
  /^\s*\d{1,4}\s*$/.test(stringIn(value)) ? Number(value) : undefined;

/** From 0 to `most`. What is missing or empty is 0. */
export function numberIn(value: unknown, most: number): number {
  const number = isSet(value) ? wholeIn(value) : 0;
  if (number === undefined || number > most) throw damaged();
  return number;
}

export function rowsOf(grid: unknown): Fields[][] {
  const rows = listOf(grid).map(itemsOf);
  if (rows.length === 0) throw damaged();
  return rows;
}

export const notesIn = (cells: Fields[], key: string): number[] =>
  cells.map((cell) => maskOf(listOf(cell[key]).filter((note) => typeof note !== "object")));

/** The fields that are set, and are not known. Any of them may be a rule that was invented since. */
export const othersIn = (fields: Fields, known: RegExp): string[] =>
  Object.keys(fields).filter((name) => !known.test(name) && isSet(fields[name]));

/** Those of them that do not merely describe a puzzle, as a remark, a date or a rating does. */
export function rulesIn(fields: Fields, known: RegExp): string[] {
  const isFlag = (value: unknown) => /^(true|1)$/.test(stringIn(value));
  return othersIn(fields, known).filter(
    (name) =>
      (mayBeRule(fields[name]) || isFlag(fields[name])) &&
      (name.startsWith("given") || !describes(name)),
  );
}

// prettier-ignore
const NAMED_COLOURS = new Map(Object.entries({
  black: "000", white: "fff", grey: "ccc", gray: "ccc", red: "f88", orange: "fb6", yellow: "fe6",
  green: "8d8", blue: "8bf", purple: "c9e", pink: "fad", brown: "b97", cyan: "8ee",
}));

/** `#rrggbb` or `#rrggbbaa`, and nothing for what is not painted. No other text gets through. */
export function colourIn(value: unknown): string | undefined {
  const text = stringIn(value).trim().toLowerCase().slice(0, 60);
  if (/^(|none|transparent)$/.test(text)) return undefined;
  const parts = /^rgba?\(/.test(text) ? text.match(/[\d.]+/g)?.slice(0, 4) : undefined;
  const bytes = parts?.map((part, at) =>
    Math.min(255, Math.round(realIn(part) * (at < 3 ? 1 : 255))),
  );
  const hex =
    bytes?.map((byte) => byte.toString(16).padStart(2, "0")).join("") ??
    NAMED_COLOURS.get(text) ??
    text.replace("#", "");
  const long = /^[\da-f]{3,4}$/.test(hex) ? hex.replace(/./g, "$&$&") : hex;
  if (!/^([\da-f]{2}){3,4}$/.test(long)) return "#aaaaaa";
  return long.slice(6) === "00" ? undefined : `#${long.replace(/^(.{6})ff$/, "$1")}`;
}
