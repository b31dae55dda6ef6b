// A setter chooses colours for white paper. This gives each its match for a dark ground.
import type { Inks, Rgb } from "./rule.ts";

const DARK_GROUND: Rgb = [30, 33, 60];
const DARK_INK: Rgb = [239, 239, 250];

export const rgbOf = (colour: string): Rgb =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** From 0 for black to 255 for white. */
export const lightnessOf = ([red, green, blue]: Rgb): number =>
  0.299 * red! + 0.587 * green! + 0.114 * blue!;

/** The same hue, as far from the dark ground as it was from white. */
function onDark(colour: Rgb): Rgb {
  const lightness = lightnessOf(colour);
  return colour.map((part, at) => {
    const [ground, ink] = [DARK_GROUND[at]!, DARK_INK[at]!];
    const grey = ink + ((ground - ink) * lightness) / 255;
    return Math.round(Math.max(0, Math.min(255, grey + 0.7 * (part - lightness))));
  });
}

/** Mixed with white, of which `share` is taken. */
export const paler = (colour: Rgb, share: number): Rgb =>
  colour.map((part) => Math.round(part + (255 - part) * share));

export const shownIn = ({ paint }: Inks, colour: Rgb): string => paint(colour, onDark(colour));

/** Black and white dots are told apart by name, so theirs stays the same on any ground. */
export const keptIn = ({ paint }: Inks, colour: Rgb): string => paint(colour, colour);
