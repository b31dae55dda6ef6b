// Other programs regroup a puzzle's clues, or keep only their drawing. So the links that we write
// also carry our own text of the puzzle, in a field that those programs pass over.
import { lineOf } from "../../geometry/digits.ts";
import { isPuzzleText, readText, textOf } from "../../puzzle/sudoku.ts";
import type { Variant } from "../../rules/table.ts";
import { type Fields, fieldsOf, listOf } from "../parts/fields.ts";
import { stringIn, wholeIn } from "./values.ts";

export type DataWriter = (variant: Variant, solution?: string) => Fields;

/** `solution` is the only one, if that is known. */
export function withOwnNote(write: DataWriter, variant: Variant, solution?: string): Fields {
  const text = textOf(variant);
  const data = write(readText(text), solution);
  return text.includes("-") ? { ...data, ninedots: text } : data;
}

/** The puzzle in the note, if the rest of the data is just what we write for it. One that was edited since is not. */
export function puzzleInNote(write: DataWriter, data: Fields) {
  const text = data.ninedots;
  if (typeof text !== "string" || !isPuzzleText(text)) return undefined;
  const listed = listOf(data.solution)
    .slice(0, 256)
    .map((digit) => wholeIn(digit) ?? 0);
  const solution = lineOf(listed) || stringIn(fieldsOf(data.metadata).solution) || undefined;
  const written = withOwnNote(write, readText(text), solution);
  return JSON.stringify(written) === JSON.stringify(data)
    ? (written.ninedots as string)
    : undefined;
}
