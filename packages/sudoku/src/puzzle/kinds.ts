import type { Level } from "../generator/levels.ts";
import { type Size, variantOf } from "./sudoku.ts";

export interface KindFacts {
  size: Size;
  /** What it has beyond rows, columns and boxes. */
  rule?: "diagonals" | "regions" | "cages";
  /** From the easiest to the hardest. */
  levels: readonly Level[];
  /** Pictures may stand in for its digits. */
  pictures?: true;
}

export const VARIANT_LEVELS = ["easy", "medium", "hard"] as const;
export type VariantLevel = (typeof VARIANT_LEVELS)[number];

const TABLE = {
  classic: { size: 9, levels: ["beginner", "easy", "medium", "hard", "maniac"] },
  "4x4": { size: 4, levels: VARIANT_LEVELS, pictures: true },
  "6x6": { size: 6, levels: VARIANT_LEVELS, pictures: true },
  "16x16": { size: 16, levels: VARIANT_LEVELS },
  diagonal: { size: 9, levels: VARIANT_LEVELS, rule: "diagonals" },
  jigsaw: { size: 9, levels: VARIANT_LEVELS, rule: "regions" },
  killer: { size: 9, levels: VARIANT_LEVELS, rule: "cages" },
} as const satisfies Record<string, KindFacts>;

export type Kind = keyof typeof TABLE;
export type VariantKind = Exclude<Kind, "classic">;

/** The kinds of Sudoku that are generated and ranked. */
export const KIND: Record<Kind, KindFacts> = TABLE;

/** In the order in which they are shown. */
export const KINDS = Object.keys(TABLE) as Kind[];
export const VARIANT_KINDS = KINDS.filter((kind) => kind !== "classic");

/** Null for a mix of rules that is no kind, such as a 6 × 6 killer. */
export function kindOf(puzzle: string): Kind | null {
  const { size, givens, ...more } = variantOf(puzzle);
  const rules = Object.keys(more).join();
  return (
    KINDS.find((kind) => KIND[kind].size === size && (KIND[kind].rule ?? "") === rules) ?? null
  );
}
