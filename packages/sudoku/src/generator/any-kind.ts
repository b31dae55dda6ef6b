// A new puzzle of any kind, as its text.
import type { Kind, Level, VariantLevel } from "../puzzle/kinds.ts";
import { textOf } from "../puzzle/sudoku.ts";
import type { Generated } from "./generate.ts";
import { generateForPlay } from "./to-order.ts";
import { generateVariant } from "./variant-generate.ts";

/** The level is one of that kind's. */
export function generateKind(kind: Kind, level: Level, seed?: number | string): Generated {
  if (kind === "classic") return generateForPlay(level, seed);
  const made = generateVariant({ kind, level: level as VariantLevel, seed });
  return { ...made, puzzle: textOf(made.puzzle) };
}
