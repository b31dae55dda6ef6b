// The digits' pictures as line drawings, which a black-and-white printer and a photocopier keep apart.
import { CELL, type Figure } from "ninedots-sudoku/paper";
import { GREEN, INK, RED, SHAPES } from "../groups/picture-shapes.ts";
import { PICTURES } from "../sudoku/board/glyphs.ts";

/** Every other colour is left white. */
const TONES: Record<string, string> = { [INK]: "#000000", [RED]: "#4d4d4d", [GREEN]: "#bfbfbf" };
const SCALE = 1.75;
const INSET = (CELL - 48 * SCALE) / 2;

export const PRINTED_PICTURES = PICTURES.map((picture): Figure => {
  const figures = SHAPES[picture].map(([colour, d]): Figure => {
    const fill = colour === "none" ? undefined : (TONES[colour] ?? "#ffffff");
    return { d, fill, stroke: "#000000", width: 2, ends: "round" };
  });
  return { x: INSET, y: INSET, scale: SCALE, figures };
});
