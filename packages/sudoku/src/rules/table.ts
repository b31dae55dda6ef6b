// Every rule that a puzzle can have beyond its rows, columns and boxes.
import type { Size } from "../geometry/cells.ts";
import type { RuleKind, Words } from "../geometry/rule.ts";
import { type Cage, Cages } from "./cages.ts";
import type { Clue } from "./clues/kind.ts";
import { Diagonals } from "./diagonals.ts";
import type { DrawnOnly } from "./drawn.ts";
import { Regions } from "./regions.ts";
import { settersRules } from "./setters.ts";

/** A puzzle as plain data, with a field for each of its rules. Cells count from 0 in reading order. */
export interface Variant extends Words {
  size: Size;
  /** size² characters: `1`–`9`, `A`–`G`, and `.` for a blank. */
  givens: string;
  /** Both long diagonals hold every digit too. */
  diagonals?: boolean;
  /** size² characters; equal ones form a region, and the regions replace the boxes. */
  regions?: string;
  /** A cage's digits differ and add up to its sum. Cages need not cover the grid. */
  cages?: Cage[];
  /** Thermometers, arrows, dots and the like. */
  clues?: Clue[];
  /** The puzzle has a rule that the engine lacks, and this is how its setter drew it. */
  drawn?: DrawnOnly;
}

export type RuleName = Exclude<keyof Variant, "size" | "givens" | keyof Words>;

/** Each with the letter that it begins with in a puzzle's text, which has them in this order. */
export const RULES = {
  diagonals: { letter: "d", kind: () => Diagonals },
  regions: { letter: "r", kind: () => Regions },
  cages: { letter: "k", kind: () => Cages },
  clues: { letter: "c", kind: () => settersRules().Clues },
  drawn: { letter: "o", kind: () => settersRules().Drawn },
} satisfies {
  [Name in RuleName]: { letter: string; kind(): RuleKind<Required<Variant>[Name]> };
};

export type RuleTechnique = ReturnType<(typeof RULES)[RuleName]["kind"]>["techniques"][number];

/** Whether a text, such as a reply, may hold a puzzle whose rules `loadSettersRules` fetches. */
export const mayHaveSettersRules = (text: string): boolean => /-(c[A-Z]|o\{)/.test(text);
