import type { Finding, Pattern } from "../../logic/finding.ts";
import type { Grid } from "../../logic/grid.ts";
import type { AnyUnitKind } from "../../logic/layout.ts";
import type { Step as StepOf } from "../../logic/step.ts";
import { TENTHS as CLASSIC_TENTHS, type Technique as Classic } from "../../logic/techniques.ts";

/** The techniques that classic Sudoku lacks, rated in tenths beside those that feel as hard. */
const OWN_TENTHS = {
  "cage-remainder": 11,
  "cage-combinations": 18,
  "single-leftover": 21,
  "cage-fit": 24,
  "cage-digit": 29,
  "common-peer": 31,
  "law-of-leftovers": 33,
  "cage-in-unit": 35,
  "cage-clash": 37,
  innies: 39,
  outies: 39,
  "innies-and-outies": 46,
} as const;

export type OwnTechnique = keyof typeof OWN_TENTHS;
export type Technique = Classic | OwnTechnique;
export type Step = StepOf<Technique, AnyUnitKind>;
export type Found = Finding<Technique>;

/** The kinds' own finders give one finding, on which seeds depend, unless asked for `every` one. */
export type Finder = (grid: Grid, wanted: number, every?: boolean) => Found[];

/** Takes a finding, and says whether that is enough. */
export type Take = (found: Found) => boolean;

export const finder =
  (search: (grid: Grid, take: Take) => void): Finder =>
  (grid, _, every) => {
    const all: Found[] = [];
    search(grid, (found) => all.push(found) > 0 && !every);
    return all;
  };

export const TENTHS: Record<Technique, number> = { ...CLASSIC_TENTHS, ...OWN_TENTHS };

export function placing(
  technique: OwnTechnique,
  placement: number,
  describe: () => Pattern,
): Found {
  return { technique, tenths: OWN_TENTHS[technique], placement, strikes: [], describe };
}

export function striking(
  technique: OwnTechnique,
  strikes: number[],
  describe: () => Pattern,
): Found {
  return { technique, tenths: OWN_TENTHS[technique], placement: 0, strikes, describe };
}
