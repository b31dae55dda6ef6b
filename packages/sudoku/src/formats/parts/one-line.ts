import { countCellText, isCellText, readRun, type Cut, type Source } from "./cells.ts";
import type { ParseError } from "./parse-error.ts";
import { readLongRow } from "./row.ts";

/** Longer than any row or date, so that a run of this length was meant as a whole puzzle. */
const LONG = 28;
/** An id can be a long run too, but it is shorter than a damaged puzzle. */
const DAMAGED = 65;

/** The runs in a line that look like whole puzzles, among ids, ratings and comments. */
export function longRuns(text: string): string[] {
  // A comment after a puzzle may quote another, but an id before one may hold a # too.
  const comment = text.slice(DAMAGED).search(/#|\s\/\//);
  const before = comment < 0 ? [] : runsIn(text.slice(0, DAMAGED + comment));
  return before.some((run) => run.length >= DAMAGED) ? before : runsIn(text);
}

function runsIn(text: string): string[] {
  return text
    .split(/[\s,;:|"'#/=()]+/)
    .filter((run) => run.length >= LONG && countCellText(run) >= 0.75 * run.length)
    .filter((run) => /[\d.]/.test(run)); // a rule is long too
}

/** The puzzles among a line's long runs. A full grid beside one of them is its solution. */
export function readRuns(runs: string[], source: Source): (string | ParseError)[] {
  // Each run is looked up in the line, so a line of thousands must not be searched for each.
  const results = runs.map((run, i) => readRun(run, i < 4 ? source : { ...source, text: run }));
  const meant = runs.flatMap((run, i) =>
    run.length >= DAMAGED ? [{ run, result: results[i]! }] : [],
  );
  const puzzles = meant.filter(({ run }) => /[-0._*xX]/.test(run)).map(({ result }) => result);
  if (puzzles.length > 0) return puzzles;
  const grids = meant.map(({ result }) => result);
  return [grids.find((result) => typeof result !== "string") ?? grids[0] ?? results[0]!];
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
