// What an expert draws on a board: further colours in a cell, colours on single candidates, and links.

export type Spot = [cell: number, digit: number];

export type Mark =
  | { kind: "tint"; cell: number; colour: number }
  | { kind: "note"; at: Spot; colour: number }
  | { kind: "strong" | "weak"; from: Spot; to: Spot };

/** Beyond this many, the oldest go. */
export const MAX_MARKS = 1000;

export function spotsOf(mark: Mark): Spot[] {
  if (mark.kind === "tint") return [[mark.cell, 0]];
  return mark.kind === "note" ? [mark.at] : [mark.from, mark.to];
}

/** A candidate has one colour, and two candidates one link, whichever way it was drawn. */
const placeOf = (mark: Mark) =>
  `${spotsOf(mark).map(String).sort().join(" ")} ${mark.kind === "tint" ? mark.colour : ""}`;

const lookOf = (mark: Mark) => `${placeOf(mark)} ${"colour" in mark ? mark.colour : mark.kind}`;

/** Those of `marks` that `markup` does not show. */
export function marksBeyond(marks: readonly Mark[], markup: readonly Mark[]): Mark[] {
  const shown = new Set(markup.map(lookOf));
  return marks.filter((mark) => !shown.has(lookOf(mark)));
}

export function withMarks(markup: readonly Mark[], marks: readonly Mark[], on: boolean): Mark[] {
  const changed = new Map(marks.map((mark) => [placeOf(mark), mark]));
  const kept = markup.filter((mark) => !changed.has(placeOf(mark)));
  return on ? [...kept, ...changed.values()].slice(-MAX_MARKS) : kept;
}
