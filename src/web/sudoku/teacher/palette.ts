// A step's colours in whichever theme is shown.
import type { Palette } from "ninedots-sudoku/paper";

export const PALETTE: Palette = {
  accent: "var(--accent)",
  good: "var(--good)",
  bad: "var(--bad)",
  gold: "var(--hue-yellow)",
  ink: "var(--ink)",
  surface: "var(--surface)",
  onHue: "var(--on-accent)",
  blue: "var(--hue-blue)",
  orange: "var(--hue-orange)",
  purple: "var(--hue-purple)",
};
