/** Each technique's lowest rating, in tenths, on Sukaku Explainer's scale. */
export const TENTHS = {
  "last-value": 10,
  "hidden-single-box": 12,
  "hidden-single-line": 15,
  "direct-pointing": 17,
  "direct-claiming": 19,
  "direct-hidden-pair": 20,
  "naked-single": 23,
  "direct-hidden-triple": 25,
  pointing: 26,
  claiming: 28,
  "naked-pair": 30,
  "x-wing": 32,
  "hidden-pair": 34,
  "naked-triple": 36,
  swordfish: 38,
  "hidden-triple": 40,
  skyscraper: 40,
  "two-string-kite": 41,
  "turbot-fish": 41,
  "xy-wing": 42,
  "grouped-strong-links": 43,
  "xyz-wing": 44,
  "unique-rectangle": 45,
  "unique-loop": 46,
  "naked-quad": 50,
  jellyfish: 52,
  "hidden-quad": 54,
  "three-strong-links": 54,
  "wxyz-wing": 55,
  bug: 56,
  "four-strong-links": 58,
  "vwxyz-wing": 62,
  "aligned-pair-exclusion": 62,
  "x-cycle": 65,
  "y-cycle": 65,
  "uvwxyz-wing": 66,
  "x-chain": 66,
  "mixed-cycle": 70,
  "forcing-chain": 70,
  "tuvwxyz-wing": 75,
  "aligned-triple-exclusion": 75,
  nishio: 75,
  "cell-forcing-chains": 80,
  "region-forcing-chains": 80,
  "dynamic-forcing-chains": 85,
  "dynamic-forcing-chains-plus": 90,
} as const;

export type Technique = keyof typeof TENTHS;

export interface TechniqueInfo {
  readonly technique: Technique;
  /** Its lowest rating. Larger patterns and longer chains add to it. */
  readonly rating: number;
}

const listTechniques = () =>
  Object.entries(TENTHS).map(([id, tenths]) => ({
    technique: id as Technique,
    rating: tenths / 10,
  }));

/** Every technique, from the easiest to the hardest. */
export const TECHNIQUES: readonly TechniqueInfo[] = /* @__PURE__ */ listTechniques();
