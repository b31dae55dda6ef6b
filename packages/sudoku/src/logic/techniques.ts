import type { RuleTechnique } from "../rules/table.ts";
import type { ClueTechnique } from "./clue-techniques.ts";

/** Each technique's lowest rating, in tenths, on Sukaku Explainer's scale. */
const RATED = {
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

/** The techniques that only the teaching ladder has, each near its relatives on that scale. */
const TAUGHT = {
  "finned-x-wing": 46,
  "sashimi-x-wing": 46,
  "remote-pairs": 46,
  "w-wing": 46,
  "diagonal-rectangle": 46,
  "incomplete-rectangle": 47,
  "hidden-rectangle": 47,
  "avoidable-rectangle": 47,
  "simple-colouring": 54,
  "finned-swordfish": 55,
  "sashimi-swordfish": 55,
  "multi-colouring": 58,
  "finned-jellyfish": 60,
  "sashimi-jellyfish": 60,
  "xy-chain": 66,
  "sue-de-coq": 68,
  "alternating-chain": 70,
  "alternating-loop": 70,
  "discontinuous-loop": 70,
  "grouped-chain": 72,
  "grouped-loop": 72,
  "als-xz": 73,
  "als-xy-wing": 75,
  "death-blossom": 78,
  "als-chain": 78,
  "chain-with-sets": 80,
  "loop-with-sets": 80,
} as const;

export const TENTHS = { ...RATED, ...TAUGHT };

export type Technique = keyof typeof TENTHS;

/** With those that rules add, whose ratings are in ../techniques/rules and ../techniques/clues. */
export type AnyTechnique = Technique | RuleTechnique | ClueTechnique;

export interface TechniqueInfo {
  readonly technique: Technique;
  /** Its lowest rating. Larger patterns and longer chains add to it. */
  readonly rating: number;
  /** Present if only the teaching ladder has it, so that no puzzle is ever rated by it. */
  readonly teachingOnly?: true;
}

export const isTeachingOnly = (technique: Technique): boolean => Object.hasOwn(TAUGHT, technique);

const listTechniques = () =>
  (Object.keys(TENTHS) as Technique[])
    .map((technique) => ({
      technique,
      rating: TENTHS[technique] / 10,
      ...(isTeachingOnly(technique) && { teachingOnly: true as const }),
    }))
    .sort((a, b) => a.rating - b.rating);

/** Every technique, from the lowest rating to the highest. */
export const TECHNIQUES: readonly TechniqueInfo[] = /* @__PURE__ */ listTechniques();
