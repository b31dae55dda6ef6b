import { bitOf } from "../geometry/digits.ts";
import { candidatesAt } from "../puzzle/conflicts.ts";
import { type Mark, marksBeyond, spotsOf } from "./markup.ts";
import { applyMove, type BoardMove, type NoteKind, type BoardState } from "./position.ts";

/** What a player does. Its effect depends on the board that they see: most gestures toggle. */
export type Gesture =
  | { type: "digit" | NoteKind; cells: number[]; digit: number }
  | { type: "colour"; cells: number[]; colour: number }
  | { type: "mark"; marks: Mark[] }
  | { type: "erase"; cells: number[]; only?: "colours" | "drawing" }
  | { type: "candidates" }
  | Extract<BoardMove, { type: "step" | "restart" }>;

type Erasing = Extract<Gesture, { type: "erase" }>;

/** Takes off the cells' marks, or else their colour. With `only`, the other tool's work stays. */
function erasingMarks({ markup }: BoardState, { cells, only }: Erasing): BoardMove {
  const marks = markup.filter((mark) => spotsOf(mark).some(([at]) => cells.includes(at)));
  const wanted = marks.filter(({ kind }) => !only || (kind === "tint") === (only === "colours"));
  if (wanted.length > 0 || only === "drawing") return { type: "mark", marks: wanted, on: false };
  return { type: "colour", cells, colour: 0 };
}

/** Takes off one layer: digits if the cells hold any, else notes, else marks, else colours. */
function erasing(position: BoardState, gesture: Erasing): BoardMove {
  const { cells, only } = gesture;
  if (only) return erasingMarks(position, gesture);
  const { shape, givens, digits, corner, centre, automatic } = position;
  const entered = cells.filter((cell) => digits[cell] && !givens[cell]);
  if (entered.length > 0) return { type: "digit", cells: entered, digit: 0 };
  const fresh = (cell: number) => (automatic ? candidatesAt(digits, cell, shape) : 0);
  const noted = cells.filter(
    (cell) => !digits[cell] && (corner[cell] || centre[cell] !== fresh(cell)),
  );
  if (noted.length > 0) return { type: "clear-notes", cells: noted };
  return erasingMarks(position, gesture);
}

/** A digit, note, colour or mark that all the cells have already is taken off again. */
export function moveFor(position: BoardState, gesture: Gesture): BoardMove {
  const { givens, digits, colours } = position;
  switch (gesture.type) {
    case "digit": {
      const cells = gesture.cells.filter((cell) => !givens[cell]);
      const everywhere = cells.every((cell) => digits[cell] === gesture.digit);
      return { type: "digit", cells, digit: everywhere ? 0 : gesture.digit };
    }
    case "corner":
    case "centre": {
      const { type, digit } = gesture;
      const cells = gesture.cells.filter((cell) => !digits[cell]);
      return {
        type,
        cells,
        digit,
        on: !cells.every((cell) => position[type][cell]! & bitOf(digit)),
      };
    }
    case "colour": {
      const { cells, colour } = gesture;
      const everywhere = cells.every((cell) => colours[cell] === colour);
      return { type: "colour", cells, colour: everywhere ? 0 : colour };
    }
    case "mark":
      return { ...gesture, on: marksBeyond(gesture.marks, position.markup).length > 0 };
    case "erase":
      return erasing(position, gesture);
    case "candidates":
      return { type: "automatic", on: !position.automatic };
    case "step":
      return { type: "step", place: gesture.place, strike: gesture.strike };
    case "restart":
      return { type: "restart" };
  }
}

/** Gestures that make one board look like another of the same puzzle: a digit at a time, then the rest. */
export function gesturesBetween(from: BoardState, to: BoardState): Gesture[] {
  const gestures: Gesture[] = [];
  let now = from;
  function make(gesture: Gesture): void {
    if ("cells" in gesture && gesture.cells.length === 0) return;
    gestures.push(gesture);
    now = applyMove(now, moveFor(now, gesture));
  }
  const where = (test: (cell: number) => unknown) => [...to.digits.keys()].filter(test);

  if (now.automatic !== to.automatic) make({ type: "candidates" });
  for (const cell of where((cell) => now.digits[cell] !== to.digits[cell])) {
    const digit = to.digits[cell]!;
    make(digit ? { type: "digit", cells: [cell], digit } : { type: "erase", cells: [cell] });
  }
  for (let digit = 1; digit <= to.shape.size; digit++) {
    for (const type of ["corner", "centre"] as const) {
      const onlyIn = (a: BoardState, b: BoardState) =>
        where((cell) => !to.digits[cell] && a[type][cell]! & ~b[type][cell]! & bitOf(digit));
      make({ type, cells: onlyIn(to, now), digit });
      make({ type, cells: onlyIn(now, to), digit });
    }
  }
  for (const colour of new Set([...now.colours, ...to.colours])) {
    const onlyIn = (a: BoardState, b: BoardState) =>
      where((cell) => colour && a.colours[cell] === colour && b.colours[cell] !== colour);
    make({ type: "colour", cells: onlyIn(now, to), colour });
    make({ type: "colour", cells: onlyIn(to, now), colour });
  }
  for (const marks of [marksBeyond(now.markup, to.markup), marksBeyond(to.markup, now.markup)]) {
    if (marks.length > 0) make({ type: "mark", marks });
  }
  return gestures;
}
