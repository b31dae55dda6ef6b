// The order of techniques that ratings rest on, and the default one for hints.
import type { Finder, Finding, Rung } from "../logic/finding.ts";
import type { Grid } from "../logic/grid.ts";
import { type Technique, TENTHS } from "../logic/techniques.ts";
import { dynamicChains, multipleChains, nishio } from "../techniques/chains/forcing-chains.ts";
import { simpleChains } from "../techniques/chains/simple-chains.ts";
import { alignedExclusions } from "../techniques/patterns/aligned-exclusion.ts";
import { bugs } from "../techniques/patterns/bug.ts";
import { fish } from "../techniques/patterns/fish.ts";
import {
  claiming,
  directClaiming,
  directPointing,
  pointing,
} from "../techniques/patterns/intersections.ts";
import { largeWings } from "../techniques/patterns/large-wings.ts";
import { hiddenSingles, lastValues, nakedSingles } from "../techniques/patterns/singles.ts";
import { strongLinks } from "../techniques/patterns/strong-links.ts";
import { directHiddenSets, hiddenSets, nakedSets } from "../techniques/patterns/subsets.ts";
import { uniqueLoops } from "../techniques/patterns/unique-loops.ts";
import { wings } from "../techniques/patterns/wings.ts";

/**
 * The finders in the order in which they are tried, each under the easiest technique that it finds.
 * This is Sukaku Explainer's order, and ratings depend on it.
 */
const FINDERS: readonly (readonly [Technique, Finder])[] = [
  ["last-value", lastValues],
  ["hidden-single-box", hiddenSingles],
  ["direct-pointing", directPointing],
  ["direct-claiming", directClaiming],
  ["direct-hidden-pair", (grid) => directHiddenSets(grid, 2)],
  ["naked-single", nakedSingles],
  ["direct-hidden-triple", (grid) => directHiddenSets(grid, 3)],
  ["pointing", pointing],
  ["claiming", claiming],
  ["naked-pair", (grid) => nakedSets(grid, 2)],
  ["x-wing", (grid) => fish(grid, 2)],
  ["hidden-pair", (grid) => hiddenSets(grid, 2)],
  ["naked-triple", (grid) => nakedSets(grid, 3)],
  ["swordfish", (grid) => fish(grid, 3)],
  ["hidden-triple", (grid) => hiddenSets(grid, 3)],
  ["skyscraper", (grid) => strongLinks(grid, 2)],
  ["xy-wing", (grid) => wings(grid, "xy-wing")],
  ["xyz-wing", (grid) => wings(grid, "xyz-wing")],
  ["unique-rectangle", uniqueLoops],
  ["naked-quad", (grid) => nakedSets(grid, 4)],
  ["jellyfish", (grid) => fish(grid, 4)],
  ["hidden-quad", (grid) => hiddenSets(grid, 4)],
  ["three-strong-links", (grid) => strongLinks(grid, 3)],
  ["wxyz-wing", (grid) => largeWings(grid, 4)],
  ["bug", bugs],
  ["four-strong-links", (grid) => strongLinks(grid, 4)],
  ["vwxyz-wing", (grid) => largeWings(grid, 5)],
  ["aligned-pair-exclusion", (grid, wanted) => alignedExclusions(grid, 2, wanted)],
  ["uvwxyz-wing", (grid) => largeWings(grid, 6)],
  ["x-cycle", simpleChains],
  ["tuvwxyz-wing", (grid) => largeWings(grid, 7)],
  ["aligned-triple-exclusion", (grid, wanted) => alignedExclusions(grid, 3, wanted)],
  ["nishio", (grid) => nishio(grid)],
  ["cell-forcing-chains", (grid) => multipleChains(grid)],
  ["dynamic-forcing-chains", (grid) => dynamicChains(grid, false)],
  ["dynamic-forcing-chains-plus", (grid) => dynamicChains(grid, true)],
];

/** What rates a puzzle, and so decides its level and what a seed generates. */
export interface RatingLadder {
  rungs: readonly Rung[];
  /** The rating, in tenths, of a puzzle on which they run out. */
  beyond: number;
}

const rungOf = ([technique, find]: (typeof FINDERS)[number]): Rung => ({
  techniques: [technique],
  tenths: TENTHS[technique],
  find,
});

/** It ends where nested chains begin, the first family that is not implemented. */
export const CLASSIC_LADDER: RatingLadder = {
  rungs: /* @__PURE__ */ FINDERS.map(rungOf),
  beyond: 95,
};

/** The patterns that rate the other kinds. */
const SHARED =
  /^(last-value|hidden-|naked-|pointing|claiming|x-wing|xyz?-wing|swordfish|jellyfish)/;

/** For any other kind. A rule's own technique takes one step at a time. */
export function ladderWith(ruleRungs: readonly Rung[]): RatingLadder {
  const shared = CLASSIC_LADDER.rungs.filter(({ techniques }) => SHARED.test(techniques[0]!));
  const own = ruleRungs.map((rung) => ({ ...rung, find: (grid: Grid) => rung.find(grid, 1) }));
  return { rungs: [...shared, ...own].sort((a, b) => a.tenths - b.tenths), beyond: 55 };
}

/** Up to about `wanted` steps of the easiest technique that has any within `ceiling` tenths. */
export function nextFindings(grid: Grid, rungs: readonly Rung[], ceiling = Infinity, wanted = 1) {
  for (let i = 0; grid.blanks > 0 && i < rungs.length && rungs[i]!.tenths <= ceiling; i++) {
    const found = rungs[i]!.find(grid, wanted);
    if (found.length > 0) return found.filter((finding) => finding.tenths <= ceiling);
  }
  return [];
}

/** The next step on a classic grid, unless there is none or it is rated above `ceiling` tenths. */
export const nextFinding = (grid: Grid, ceiling?: number): Finding | undefined =>
  nextFindings(grid, CLASSIC_LADDER.rungs, ceiling)[0];
