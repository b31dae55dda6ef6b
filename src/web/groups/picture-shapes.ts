// The drawings of the pictures, each in a square of 48.
import type { Picture } from "../../contract/group-rules.ts";

export const [RED, GOLD, GREEN, BLUE] = ["#f2645a", "#ffc233", "#62bd5a", "#58aef0"];
const [PINK, BROWN, VIOLET, WHITE] = ["#ff9ccb", "#c98a55", "#a98bf5", "#ffffff"];
export const INK = "#1f2240";
const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;

export const SHAPES: Record<Picture, [fill: string, path: string][]> = {
  sun: [
    ["none", "M24 5v5M24 38v5M5 24h5M38 24h5M11 11l3 3M34 34l3 3M11 37l3-3M34 14l3-3"],
    [GOLD, dot(24, 24, 10)],
  ],
  fish: [
    [BLUE, "M32 24l10-9v18z"],
    [BLUE, "M6 24c7-13 21-13 29 0c-8 13-22 13-29 0z"],
    [INK, dot(14, 22, 1)],
    ["none", "M21 19q3 5 0 10"],
  ],
  apple: [
    [RED, "M24 16c-9-6-17 2-14 13s10 13 14 11c4 2 11 0 14-11s-5-19-14-13z"],
    [GREEN, "M24 16c0-7 4-10 10-10c0 5-4 8-10 10z"],
  ],
  house: [
    [WHITE, "M11 23h26v18H11z"],
    [RED, "M6 23L24 7l18 16z"],
    [BROWN, "M20 30h8v11h-8z"],
  ],
  star: [[GOLD, "M24 6l5.5 12l13 1.5l-9.7 9l2.7 13L24 35l-11.5 6.5l2.7-13l-9.7-9l13-1.5z"]],
  tree: [
    [BROWN, "M21 35h6v8h-6z"],
    [GREEN, "M24 5l10 14h-5l11 16H8l11-16h-5z"],
  ],
  boat: [
    [WHITE, "M22 6l16 21H22z"],
    [GOLD, "M22 12v15H11z"],
    [BLUE, "M6 32h36l-7 9H13z"],
    ["none", "M22 27v5"],
  ],
  cat: [
    [BROWN, "M10 8l9 7h10l9-7l1 19c0 18-30 18-30 0z"],
    [INK, `${dot(18, 25, 1)}${dot(30, 25, 1)}M22.5 30h3L24 32z`],
    ["none", "M5 30l9 1M6 36l8-2M43 30l-9 1M42 36l-8-2"],
  ],
  flower: [
    [GREEN, "M24 28v15c1-6 6-9 12-9c-2 6-6 8-12 9z"],
    [PINK, dot(24, 10, 5) + dot(32, 16, 5) + dot(29, 25, 5) + dot(19, 25, 5) + dot(16, 16, 5)],
    [GOLD, dot(24, 18, 4.5)],
  ],
  rocket: [
    [GOLD, "M20 35l4 9l4-9z"],
    [RED, "M17 24l-7 14l14-4l14 4l-7-14z"],
    [WHITE, "M24 4c9 8 9 20 6 31H18c-3-11-3-23 6-31z"],
    [BLUE, dot(24, 19, 3.5)],
  ],
  umbrella: [
    ["none", "M24 24v14c0 5-8 5-8 0"],
    [VIOLET, "M6 25c1-24 35-24 36 0q-6-5-12 0q-6-5-12 0q-6-5-12 0z"],
  ],
  car: [
    [GREEN, "M5 33v-8l7-2l5-10h14l6 10l6 2v8z"],
    [WHITE, "M17 23l3-6h9l3 6z"],
    [WHITE, dot(14, 34, 4.5) + dot(34, 34, 4.5)],
  ],
};
