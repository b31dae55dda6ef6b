// The kinds of Sudoku that are generated and ranked, and their levels.
import type { Size } from "../geometry/cells.ts";
import type { Rule } from "../geometry/rule.ts";
import type { Clue, ClueName } from "../rules/clues/kind.ts";
import type { RuleName } from "../rules/table.ts";

/** From the easiest to the hardest. */
export const LEVELS = ["beginner", "easy", "medium", "hard", "maniac"] as const;
export type Level = (typeof LEVELS)[number];

export interface KindFacts {
  size: Size;
  /** Where its easy puzzles are smaller. `sizeAt` gives the size of any level. */
  easySize?: Size;
  /** What it has beyond rows, columns and boxes. */
  rule?: RuleName;
  /** If that is clues, the ones that it may have. */
  clues?: readonly ClueName[];
  /** From the easiest to the hardest. */
  levels: readonly Level[];
  /** Pictures may stand in for its digits. */
  pictures?: true;
}

export const VARIANT_LEVELS = ["easy", "medium", "hard"] as const;
export type VariantLevel = (typeof VARIANT_LEVELS)[number];

const WITH_CLUES = { size: 9, levels: VARIANT_LEVELS, rule: "clues" } as const;

const TABLE = {
  classic: { size: 9, levels: LEVELS },
  "4x4": { size: 4, levels: VARIANT_LEVELS, pictures: true },
  "6x6": { size: 6, levels: VARIANT_LEVELS, pictures: true },
  "16x16": { size: 16, levels: VARIANT_LEVELS },
  diagonal: { size: 9, levels: VARIANT_LEVELS, rule: "diagonals" },
  jigsaw: { size: 9, levels: VARIANT_LEVELS, rule: "regions" },
  killer: { size: 9, levels: VARIANT_LEVELS, rule: "cages" },
  thermo: { ...WITH_CLUES, clues: ["thermo"] },
  arrow: { ...WITH_CLUES, clues: ["arrow"] },
  kropki: { ...WITH_CLUES, clues: ["white-dot", "black-dot"] },
  lines: { ...WITH_CLUES, clues: ["whisper", "renban"] },
  greater: { ...WITH_CLUES, clues: ["greater"], size: 6, easySize: 4 },
} as const satisfies Record<string, KindFacts>;

export type Kind = keyof typeof TABLE;
export type VariantKind = Exclude<Kind, "classic">;
/** The kinds that have thermometers, dots and the like. */
export type ClueKindName = {
  [K in Kind]: (typeof TABLE)[K] extends { clues: object } ? K : never;
}[Kind];

export const KIND: Record<Kind, KindFacts> = TABLE;

/** In the order in which they are shown. */
export const KINDS = Object.keys(TABLE) as Kind[];
export const VARIANT_KINDS = KINDS.filter((kind) => kind !== "classic");

export const hasClues = (kind: Kind): kind is ClueKindName => KIND[kind].rule === "clues";

export const sizeAt = (kind: Kind, level: Level): Size =>
  (level === "easy" && KIND[kind].easySize) || KIND[kind].size;

/** Null for a mix of rules that is no kind, such as a 6 × 6 killer. */
export function kindWith({ size, rules }: { size: Size; rules: readonly Rule[] }): Kind | null {
  const [rule] = rules;
  const clues = rule?.name === "clues" ? (rule.field() as Clue[]) : [];
  function fits(kind: Kind): boolean {
    const facts = KIND[kind];
    // Of these clues only a whisper has a value, and one other than 5 is another rule.
    const isOwn = (clue: Clue) => facts.clues!.includes(clue.rule) && (clue.value ?? 5) === 5;
    const hasSize = facts.size === size || facts.easySize === size;
    return hasSize && facts.rule === rule?.name && clues.every(isOwn);
  }
  return (rules.length < 2 && KINDS.find(fits)) || null;
}

/** Whether a puzzle's text is that of a 9 × 9 with no further rule, which is all that some formats hold. */
export const isClassic = (puzzle: string): boolean => puzzle.length === 81 && !puzzle.includes("-");
