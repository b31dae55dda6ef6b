// How the lines of each kind and level look. Longer ones say more, and so stand in for givens.
import type { ClueKindName, VariantLevel } from "../../puzzle/kinds.ts";
import type { LineStyle } from "./lines.ts";

const levels = (easy: LineStyle, above: LineStyle) => ({ easy, medium: above, hard: above });

/** The other kinds have marks between two cells. */
export const STYLES: Partial<Record<ClueKindName, Record<VariantLevel, LineStyle>>> = {
  thermo: levels(
    { lines: [["thermo", [3, 4, 4, 5, 5, 6]]], covered: [26, 38] },
    { lines: [["thermo", [4, 5, 5, 6, 6, 7]]], covered: [40, 50] },
  ),
  arrow: levels(
    { lines: [["arrow", [3, 3, 3, 4]]], covered: [24, 34] },
    { lines: [["arrow", [3, 3, 4, 4, 4, 5]]], covered: [34, 42] },
  ),
  lines: levels(
    {
      lines: [
        ["whisper", [3, 4, 5, 6]],
        ["renban", [3, 3, 4, 5]],
      ],
      covered: [28, 40],
    },
    {
      lines: [
        ["whisper", [5, 6, 7, 8]],
        ["renban", [3, 4, 4, 5]],
      ],
      covered: [42, 52],
    },
  ),
};
