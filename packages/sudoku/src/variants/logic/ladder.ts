import type { Shape } from "../../geometry/shape.ts";
import type { Grid } from "../../logic/grid.ts";
import { fish } from "../../techniques/patterns/fish.ts";
import { claiming, pointing } from "../../techniques/patterns/intersections.ts";
import { hiddenSingles, lastValues, nakedSingles } from "../../techniques/patterns/singles.ts";
import { hiddenSets, nakedSets } from "../../techniques/patterns/subsets.ts";
import { wings } from "../../techniques/patterns/wings.ts";
import { perLayout } from "../../techniques/rules/areas.ts";
import {
  cageClashes,
  cageCombinations,
  cageDigits,
  cageFits,
} from "../../techniques/rules/cages.ts";
import { cageRemainders, cagesInUnits } from "../../techniques/rules/cages.ts";
import { commonPeers } from "../../techniques/rules/common-peers.ts";
import { lawOfLeftovers } from "../../techniques/rules/leftovers.ts";
import { leftoverSums, singleLeftovers } from "../../techniques/rules/rule-of-45.ts";
import { type Finder, type Found, TENTHS } from "./techniques.ts";

type Rung = readonly [tenths: number, find: Finder, applies?: (shape: Shape) => boolean];

const caged = ({ cages }: Shape) => cages.length > 0;
const irregular = (shape: Shape) => caged(shape) || shape.jigsaw || shape.diagonals;

/** What a single innie or outie rates more if it takes several units. */
export const SEVERAL_UNITS = 6;

/** The finders in the order in which they are tried. Levels, and what a seed generates, depend on it. */
const LADDER: readonly Rung[] = [
  [TENTHS["last-value"], lastValues],
  [TENTHS["cage-remainder"], cageRemainders, caged],
  [TENTHS["hidden-single-box"], hiddenSingles],
  [TENTHS["cage-combinations"], cageCombinations, caged],
  [TENTHS["single-leftover"], singleLeftovers(1, 1, 0), caged],
  [TENTHS["naked-single"], nakedSingles],
  [TENTHS["cage-fit"], cageFits, caged],
  [TENTHS["pointing"], pointing],
  [TENTHS["single-leftover"] + SEVERAL_UNITS, singleLeftovers(2, Infinity, SEVERAL_UNITS), caged],
  [TENTHS["claiming"], claiming],
  [TENTHS["cage-digit"], cageDigits, caged],
  [TENTHS["naked-pair"], (grid) => nakedSets(grid, 2)],
  [TENTHS["common-peer"], commonPeers, irregular],
  [TENTHS["x-wing"], (grid) => fish(grid, 2)],
  [TENTHS["law-of-leftovers"], lawOfLeftovers, ({ jigsaw }) => jigsaw],
  [TENTHS["hidden-pair"], (grid) => hiddenSets(grid, 2)],
  [TENTHS["cage-in-unit"], cagesInUnits, caged],
  [TENTHS["naked-triple"], (grid) => nakedSets(grid, 3)],
  [TENTHS["cage-clash"], cageClashes, caged],
  [TENTHS["swordfish"], (grid) => fish(grid, 3)],
  [TENTHS["innies"], leftoverSums(["innies", "outies"]), caged],
  [TENTHS["hidden-triple"], (grid) => hiddenSets(grid, 3)],
  [TENTHS["xy-wing"], (grid) => wings(grid, "xy-wing")],
  [TENTHS["xyz-wing"], (grid) => wings(grid, "xyz-wing")],
  [TENTHS["innies-and-outies"], leftoverSums(["innies-and-outies"]), caged],
  [TENTHS["naked-quad"], (grid) => nakedSets(grid, 4)],
  [TENTHS["jellyfish"], (grid) => fish(grid, 4)],
  [TENTHS["hidden-quad"], (grid) => hiddenSets(grid, 4)],
];

export const ladderOf = perLayout(({ shape }) =>
  LADDER.filter(([, , applies]) => applies?.(shape) ?? true),
);

/** Up to about `wanted` steps of the easiest technique that has any within `ceiling` tenths. */
export function nextFindings(grid: Grid, ceiling = Infinity, wanted = 1): Found[] {
  if (grid.blanks === 0) return [];
  for (const [tenths, find] of ladderOf(grid.layout)) {
    if (tenths > ceiling) break;
    const found = find(grid, wanted);
    if (found.length > 0) return found.filter((finding) => finding.tenths <= ceiling);
  }
  return [];
}
