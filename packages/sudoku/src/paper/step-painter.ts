// What each part of a drawn step looks like, on paper, on the app's board and in its legend.
import { SYMBOLS } from "../geometry/digits.ts";
import {
  centred,
  type Figure,
  type Group,
  type Path,
  roundedSquare,
  WHITE,
} from "../geometry/figures.ts";
import { type CellRole, setName, type UnitRole } from "../logic/step.ts";
import { CELL, NOTE_RADIUS } from "./step-geometry.ts";

/** The colours of the app's light theme, which paper has too. */
export const PAPER_PALETTE = {
  accent: "#4144c4",
  good: "#146c43",
  bad: "#b3202f",
  gold: "#e8a200",
  ink: "#1f2240",
  surface: WHITE,
  onHue: WHITE,
  blue: "#1565c0",
  orange: "#b85400",
  purple: "#8a35b8",
};
export type Palette = typeof PAPER_PALETTE;

const HUES: Record<string, keyof Palette> = {
  "colour-1": "blue",
  "colour-2": "orange",
  "colour-3": "good",
  "colour-4": "purple",
  on: "good",
  extra: "good",
  placed: "good",
  struck: "bad",
  blocked: "bad",
};

/** Each colour of a note has an outline of its own, for eyes that cannot tell them apart. */
const NOTE_OUTLINES: Record<string, string> = {
  "colour-2": "M-14-14h28v28h-28z",
  "colour-3": "M0-19L19 0L0 19L-19 0z",
  "colour-4": "M0-18L17-5L11 16h-22L-17-5z",
};

const tinted = (d: string, colour: string, width: number, more?: Partial<Path>): Path => ({
  d,
  fill: colour,
  fillOpacity: 0.12,
  stroke: colour,
  width,
  ...more,
});

const written = (digit: number, x: number, y: number, size: number, fill: string): Figure => ({
  ...centred(SYMBOLS[digit]!, x, y, size, fill, true),
  digit,
});

export function stepPainter(palette: Palette) {
  const { accent, good, bad, gold, ink, surface, onHue } = palette;
  const setHue = (index: number) => palette[HUES[`colour-${(index % 4) + 1}`]!];
  return {
    unit: (d: string, role: UnitRole): Path =>
      role === "base"
        ? tinted(d, gold, 5, { role: "unit base" })
        : tinted(d, accent, 3, { fillOpacity: 0.07, dash: [14, 10] }),

    /** A cell, from its top left corner. */
    spot(x: number, y: number, role: CellRole): Path {
      const d = roundedSquare(x + 6, y + 6, CELL - 12, role === "witness" ? CELL : 12);
      if (role === "extra" || role === "helper") return tinted(d, good, 3, { dash: [10, 8] });
      return tinted(d, accent, role === "pattern" ? 3 : 6);
    },

    placement: (x: number, y: number, digit: number): Figure[] => [
      { d: roundedSquare(x + 4, y + 4, CELL - 8, 12), fill: good, role: "placement" },
      written(digit, x + CELL / 2, y + CELL / 2, 62, onHue),
    ],

    /** A candidate in its role, around a point. */
    badge(digit: number, role: string, place: Omit<Group, "figures">): Group {
      const hue = palette[HUES[role] ?? "accent"];
      const isOut = role === "struck" || role === "blocked";
      const isHollow = isOut || role === "off";
      const radius = NOTE_RADIUS + (role === "placed" ? 4 : 0);
      const d = NOTE_OUTLINES[role] ?? roundedSquare(-radius, -radius, 2 * radius, radius);
      const figures: Figure[] = [
        { d, fill: isHollow ? surface : hue, stroke: hue, width: 2.5 },
        written(digit, 0, 0, 27, isHollow ? hue : onHue),
      ];
      if (isOut) figures.push({ d: "M-14 14L14-14", stroke: hue, width: 3.5, ends: "round" });
      return { ...place, figures };
    },

    set: (d: string, index: number): Path => tinted(d, setHue(index), 5),
    setLabel: (x: number, y: number, index: number, size?: number): Figure[] => [
      { d: roundedSquare(x - 13, y - 13, 26, 6), fill: setHue(index) },
      centred(setName(index, size), x, y, 24, onHue, true),
    ],

    link: (d: string, strong: boolean): Path => ({
      d,
      stroke: ink,
      strokeOpacity: 0.8,
      ...(strong ? { width: 4.5 } : { width: 3.5, dash: [9, 8] }),
    }),
    head: (d: string): Path => ({ d, fill: ink }),
    band: (d: string): Path => ({ d, stroke: ink, strokeOpacity: 0.2, width: 38, ends: "round" }),
    beam: (d: string): Path => ({
      d,
      stroke: accent,
      strokeOpacity: 0.16,
      width: 44,
      ends: "round",
    }),
    cross: (d: string): Path => ({ d, stroke: bad, width: 7, ends: "round" }),
  };
}
