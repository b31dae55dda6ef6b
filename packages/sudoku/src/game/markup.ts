// What an expert draws on a board: further colours in a cell, colours on single candidates, and links.

export type Spot = [cell: number, digit: number];

export type Mark =
  | { kind: "tint"; cell: number; colour: number }
  | { kind: "note"; at: Spot; colour: number }
  | { kind: "strong" | "weak"; from: Spot; to: Spot };

export const CELL_COLOURS = 6;

/** Beyond this many, the oldest go. */
export const MAX_MARKS = 1000;

export function spotsOf(mark: Mark): Spot[] {
  if (mark.kind === "tint") return [[mark.cell, 0]];
  return mark.kind === "note" ? [mark.at] : [mark.from, mark.to];
}

/** A candidate has one colour, and two candidates one link, whichever way it was drawn. */
export const placeOf = (mark: Mark) =>
  `${spotsOf(mark).map(String).sort().join(" ")} ${mark.kind === "tint" ? mark.colour : ""}`;

const lookOf = (mark: Mark) => `${placeOf(mark)} ${"colour" in mark ? mark.colour : mark.kind}`;

/** Those of `marks` that `markup` does not show. */
export function marksBeyond(marks: readonly Mark[], markup: readonly Mark[]): Mark[] {
  const shown = new Set(markup.map(lookOf));
  return marks.filter((mark) => !shown.has(lookOf(mark)));
}

/** The marks after some moves. Each move costs its own marks, however many are on the board. */
export function withMarks(
  markup: readonly Mark[],
  moves: readonly { marks: readonly Mark[]; on: boolean }[],
): Mark[] {
  const drawn = new Map<string, Mark>();
  for (const { marks, on } of [{ marks: markup, on: true }, ...moves]) {
    for (const mark of marks) {
      const place = placeOf(mark);
      drawn.delete(place);
      if (on) drawn.set(place, mark);
      if (drawn.size > MAX_MARKS) drawn.delete(drawn.keys().next().value!);
    }
  }
  return [...drawn.values()];
}
