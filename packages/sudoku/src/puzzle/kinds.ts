// The kinds of Sudoku that are generated and ranked, and their levels.
import type { Size } from "../geometry/cells.ts";
import type { Rule } from "../geometry/rule.ts";
import type { RuleName } from "../rules/table.ts";

/** From the easiest to the hardest. */
export const LEVELS = ["beginner", "easy", "medium", "hard", "maniac"] as const;
export type Level = (typeof LEVELS)[number];

export interface KindFacts {
  size: Size;
  /** What it has beyond rows, columns and boxes. */
  rule?: RuleName;
  /** From the easiest to the hardest. */
  levels: readonly Level[];
  /** Pictures may stand in for its digits. */
  pictures?: true;
}

export const VARIANT_LEVELS = ["easy", "medium", "hard"] as const;
export type VariantLevel = (typeof VARIANT_LEVELS)[number];

const TABLE = {
  classic: { size: 9, levels: LEVELS },
  "4x4": { size: 4, levels: VARIANT_LEVELS, pictures: true },
  "6x6": { size: 6, levels: VARIANT_LEVELS, pictures: true },
  "16x16": { size: 16, levels: VARIANT_LEVELS },
  diagonal: { size: 9, levels: VARIANT_LEVELS, rule: "diagonals" },
  jigsaw: { size: 9, levels: VARIANT_LEVELS, rule: "regions" },
  killer: { size: 9, levels: VARIANT_LEVELS, rule: "cages" },
} as const satisfies Record<string, KindFacts>;

export type Kind = keyof typeof TABLE;
export type VariantKind = Exclude<Kind, "classic">;

export const KIND: Record<Kind, KindFacts> = TABLE;

/** In the order in which they are shown. */
export const KINDS = Object.keys(TABLE) as Kind[];
export const VARIANT_KINDS = KINDS.filter((kind) => kind !== "classic");

/** Null for a mix of rules that is no kind, such as a 6 × 6 killer. */
export function kindWith({ size, rules }: { size: Size; rules: readonly Rule[] }): Kind | null {
  const fits = (kind: Kind) => KIND[kind].size === size && KIND[kind].rule === rules[0]?.name;
  return (rules.length < 2 && KINDS.find(fits)) || null;
}

/** Whether a puzzle's text is that of a 9 × 9 with no further rule, which is all that some formats hold. */
export const isClassic = (puzzle: string): boolean => puzzle.length === 81 && !puzzle.includes("-");
