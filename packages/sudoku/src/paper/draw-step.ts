// A step in the colours that the app's light theme gives it.
import { notesGrid } from "../geometry/notes-grid.ts";
import { lineOf, type Shape } from "../geometry/shape.ts";
import type { Candidate } from "../logic/step.ts";
import type { Step } from "../variants/logic/techniques.ts";
import { centred, type Figure, type Path, roundedSquare, WHITE } from "../geometry/figures.ts";
import { CELL, NOTE_OUTLINES, NOTE_RADIUS, pointOf } from "./step-geometry.ts";
import { partsOf } from "./step-parts.ts";

export const ACCENT = "#4144c4";
const GOOD = "#146c43";
const BAD = "#b3202f";
const GOLD = "#e8a200";
const LINK = "#1f2240";
const HUES: Record<string, string> = {
  "colour-1": "#1565c0",
  "colour-2": "#b85400",
  "colour-3": GOOD,
  "colour-4": "#8a35b8",
  on: GOOD,
  extra: GOOD,
  placed: GOOD,
  struck: BAD,
  blocked: BAD,
};

const tinted = (d: string, colour: string, width: number, more?: Partial<Path>): Path => ({
  d,
  fill: colour,
  fillOpacity: 0.12,
  stroke: colour,
  width,
  ...more,
});

function badge(note: Candidate, role: string, shape: Shape): Figure {
  const hue = HUES[role] ?? ACCENT;
  const isOut = role === "struck" || role === "blocked";
  const isHollow = isOut || role === "off";
  const radius = NOTE_RADIUS + (role === "placed" ? 4 : 0);
  const d = NOTE_OUTLINES[role] ?? roundedSquare(-radius, -radius, 2 * radius, radius);
  const figures: Figure[] = [
    { d, fill: isHollow ? WHITE : hue, stroke: hue, width: 2.5 },
    centred(lineOf([note.digit]), 0, 0, 27, isHollow ? hue : WHITE, true),
  ];
  if (isOut) figures.push({ d: "M-14 14L14-14", stroke: hue, width: 3.5, ends: "round" });
  return { ...pointOf(note, shape), scale: notesGrid(shape).scale, figures };
}

function placement({ row, col, digit }: Candidate): Figure[] {
  const [x, y] = [col * CELL, row * CELL];
  return [
    { d: roundedSquare(x + 4, y + 4, CELL - 8, 12), fill: GOOD },
    centred(lineOf([digit]), x + CELL / 2, y + CELL / 2, 62, WHITE, true),
  ];
}

export function drawStep(step: Step, shape: Shape, digits: readonly number[]): Figure[] {
  const parts = partsOf(step, shape, digits);
  const figures: Figure[] = [
    ...parts.units.map(({ d, role }) =>
      role === "base"
        ? tinted(d, GOLD, 5)
        : tinted(d, ACCENT, 3, { fillOpacity: 0.07, dash: [14, 10] }),
    ),
    ...parts.cells.map(({ row, col, role }) => {
      const d = roundedSquare(
        col * CELL + 6,
        row * CELL + 6,
        CELL - 12,
        role === "witness" ? CELL : 12,
      );
      if (role === "extra" || role === "helper") return tinted(d, GOOD, 3, { dash: [10, 8] });
      return tinted(d, ACCENT, role === "pattern" ? 3 : 6);
    }),
    { d: parts.beams, stroke: ACCENT, strokeOpacity: 0.16, width: 44, ends: "round" },
    { d: parts.crosses.join(""), stroke: BAD, width: 7, ends: "round" },
    ...parts.sets.flatMap(({ name, colour, outline, corners }) => [
      tinted(outline, HUES[colour]!, 5),
      ...corners.flatMap(([x, y]) => [
        { d: roundedSquare(x - 13, y - 13, 26, 6), fill: HUES[colour] },
        centred(name, x, y, 24, WHITE, true),
      ]),
    ]),
    { d: parts.bands, stroke: LINK, strokeOpacity: 0.2, width: 38, ends: "round" },
    ...parts.links.flatMap(({ curve, head, strong }): Path[] => [
      {
        d: curve,
        stroke: LINK,
        strokeOpacity: 0.8,
        ...(strong ? { width: 4.5 } : { width: 3.5, dash: [9, 8] }),
      },
      { d: head || "", fill: LINK },
    ]),
    ...parts.notes.map((note) => badge(note, note.role, shape)),
    ...step.placements.flatMap((placed) =>
      parts.placesInNotes ? badge(placed, "placed", shape) : placement(placed),
    ),
  ];
  return figures.filter((figure) => !("d" in figure) || figure.d !== "");
}
