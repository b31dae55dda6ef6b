// Every rule that a puzzle can have beyond its rows, columns and boxes.
import type { Size } from "../geometry/cells.ts";
import type { RuleKind } from "../geometry/rule.ts";
import { type Cage, Cages } from "./cages.ts";
import { Diagonals } from "./diagonals.ts";
import { Regions } from "./regions.ts";

/** A puzzle as plain data, with a field for each of its rules. Cells count from 0 in reading order. */
export interface Variant {
  size: Size;
  /** size² characters: `1`–`9`, `A`–`G`, and `.` for a blank. */
  givens: string;
  /** Both long diagonals hold every digit too. */
  diagonals?: boolean;
  /** size² characters; equal ones form a region, and the regions replace the boxes. */
  regions?: string;
  /** A cage's digits differ and add up to its sum. Cages need not cover the grid. */
  cages?: Cage[];
}

export type RuleName = Exclude<keyof Variant, "size" | "givens">;

/** In the order in which a puzzle's text has them. */
export const RULES = { diagonals: Diagonals, regions: Regions, cages: Cages } satisfies {
  [Name in RuleName]: RuleKind<Required<Variant>[Name]>;
};

export type RuleTechnique = (typeof RULES)[RuleName]["techniques"][number];
