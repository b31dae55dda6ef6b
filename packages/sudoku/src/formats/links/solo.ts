// The game IDs of Simon Tatham's Solo, and JSudoku's killers.
import { lineOf } from "../../geometry/digits.ts";
import type { Cage } from "../../rules/cages.ts";
import type { Variant } from "../../rules/table.ts";
import type { Reading } from "../parts/entry.ts";
import { damaged, onlyAnId, otherRule, requireSize } from "../parts/fault.ts";
import { groupsOf, regionNames } from "../setters/draft.ts";
import { readingOfVariant } from "./setters.ts";

/** Solo's numbers for each cell: a letter is a run of blanks, and `_` parts two numbers. */
function soloCells(text: string | undefined, size: number): number[] {
  const cells = (text?.match(/\d+|[a-z]/g) ?? []).flatMap((part) =>
    /\d/.test(part) ? Number(part) : Array<number>(parseInt(part, 36) - 9).fill(0),
  );
  if (cells.length !== size * size) throw damaged();
  return cells;
}

/**
 * Solo's regions or cages, as a number for each cell. It goes through the borders between cells,
 * along each row and then down each column, and writes how many are open before each wall:
 * `_` for none, `a` for one, and `z` for 25 with no wall after them.
 */
function soloPieces(text: string | undefined, size: number): number[] {
  const open = [...(text ?? "")].flatMap((mark) => {
    if (!/[_a-z]/.test(mark)) throw damaged();
    if (mark === "z") return Array<boolean>(25).fill(true);
    return [...Array<boolean>(mark === "_" ? 0 : parseInt(mark, 36) - 9).fill(true), false];
  });
  const eachWay = size * (size - 1);
  if (open.length !== 2 * eachWay + 1 || open.pop()) throw damaged();
  let pieces = Array.from({ length: size * size }, (_, cell) => cell);
  open.forEach((isOpen, border) => {
    if (!isOpen) return;
    const [line, step] = [Math.floor((border % eachWay) / (size - 1)), border % (size - 1)];
    const cell = border < eachWay ? line * size + step : step * size + line;
    const [kept, joined] = [pieces[cell]!, pieces[cell + (border < eachWay ? 1 : size)]!];
    pieces = pieces.map((piece) => (piece === joined ? kept : piece));
  });
  return pieces;
}

/** `3x3:8_5c2…` is a classic puzzle. `3x3x:…` has diagonals, `9j:…` regions and `3x3k:…` cages. */
export function readSolo(word: string): Reading | undefined {
  const [, across, down, rest = "", mark, body = ""] =
    /^(\d\d?)(?:x(\d\d?)|(?=j))([a-z\d]{0,12})([:#])([\w,]{1,3000})[.!?]?$/.exec(word) ?? [];
  if (mark === "#") throw onlyAnId();
  if (!across || !/[a-wyz]|\d_\d/.test(body)) return undefined;
  // "d" and the letter after it are the difficulty, which may be an x too.
  const flags = rest.replace(/d./, "");
  const size = requireSize(Number(across) * Number(down ?? 1));
  const parts = body.replace(/,$/, "").split(",");
  const givens = soloCells(parts.shift(), size);
  if (givens.some((digit) => digit > size)) throw damaged();
  const variant: Variant = { size, givens: lineOf(givens), diagonals: flags.includes("x") };

  const [height, width] = [Number(across), Number(down)];
  const boxAt = (cell: number) =>
    Math.floor(cell / size / height) * height + Math.floor((cell % size) / width);
  const isJigsaw = flags.includes("j") || width === 1;
  variant.regions = regionNames(
    isJigsaw ? soloPieces(parts.shift(), size) : givens.map((_, cell) => boxAt(cell)),
  );
  if (flags.includes("k")) {
    const pieces = groupsOf(soloPieces(parts.shift(), size));
    const sums = soloCells(parts.shift(), size);
    variant.cages = [...pieces.values()].map((cells) => {
      const [sum, another] = cells.map((cell) => sums[cell]!).filter(Boolean);
      if (!sum || another) throw damaged();
      return { sum, cells };
    });
  }
  if (parts.length > 0) throw damaged();
  return readingOfVariant(variant);
}

/** `3x3::k:` and then, for each cell, 256 times its cage's sum plus the cage's number. */
export function readJSudoku(word: string): Reading | undefined {
  const [, across, down, flags, body] = /^(\d)x(\d):([a-z]*):k:([\d:]*)\.?$/i.exec(word) ?? [];
  if (!across) return undefined;
  const unknown = flags!.replace(/d/i, "");
  if (unknown) throw otherRule(`JSudoku's "${unknown}"`);
  const size = requireSize(Number(across) * Number(down));
  const numbers = body!.replace(/:$/, "").split(":");
  if (numbers.length !== size * size || numbers.includes("")) throw damaged();
  const groups = [...groupsOf(numbers.map(Number))];
  const cages = groups.flatMap(([number, cells]): Cage[] =>
    number >= 256 ? [{ sum: Math.floor(number / 256), cells }] : [],
  );
  const sumless = groups.filter(([number, { length }]) => number > 0 && number < 256 && length > 1);
  return readingOfVariant({
    size,
    givens: ".".repeat(size * size),
    diagonals: flags !== "",
    cages,
    clues: sumless.map(([, cells]) => ({ rule: "different", cells })),
  });
}
