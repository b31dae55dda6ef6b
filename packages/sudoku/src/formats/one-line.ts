import { countCellText, isCellText, readRun, type Cut, type Source } from "./cells.ts";
import type { ParseError } from "./parse-error.ts";
import { readLongRow } from "./row.ts";

/** Longer than any row or date, so that a run of this length was meant as a whole puzzle. */
const LONG = 28;

/** The runs in a line that look like whole puzzles, among ids, ratings and comments. */
export function longRuns(text: string): string[] {
  return text
    .split(/[\s,;:|"'#/]+/)
    .filter((run) => run.length >= LONG && countCellText(run) >= 0.75 * run.length)
    .filter((run) => /[\d.]/.test(run)); // a rule is long too
}

/** The puzzles among a line's long runs. A full grid beside one of them is its solution. */
export function readRuns(runs: string[], source: Source): (string | ParseError)[] {
  // Each run is looked up in the line, so a line of thousands must not be searched for each.
  const results = runs.map((run, i) => readRun(run, i < 4 ? source : { ...source, text: run }));
  const puzzles = results.filter((result) => typeof result === "string" && result.includes("."));
  if (puzzles.length > 1) return results;
  if (puzzles.length === 1) return puzzles;
  // An id can be a long run too, but it is shorter than a damaged puzzle.
  const meant = results.filter((_, i) => runs[i]!.length > 64);
  return [meant.find((result) => typeof result !== "string") ?? meant[0] ?? results[0]!];
}

/** A whole puzzle on one line with its cells or rows set apart, if the line is one. */
export function readSpreadLine({ groups }: Cut, source: Source): string | ParseError | undefined {
  const pieces = groups.length === 1 ? groups[0]!.split("/") : groups;
  const size = pieces[0]!.length;
  const even = pieces.every((piece) => piece.length === size && isCellText(piece));
  // Nine times 123456789 is a row of pencil marks.
  if (even && size * pieces.length === 81 && pieces.some((piece) => piece !== "123456789")) {
    return readRun(pieces.join(""), source);
  }
  return groups.length >= LONG ? readLongRow({ ...source, cells: groups }) : undefined;
}
