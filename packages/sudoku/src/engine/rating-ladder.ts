import { dynamicChains, multipleChains, nishio } from "../techniques/chains/forcing-chains.ts";
import { simpleChains } from "../techniques/chains/simple-chains.ts";
import type { Finder, Finding } from "../logic/finding.ts";
import type { Grid } from "../logic/grid.ts";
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
import { TENTHS, type Technique } from "../logic/techniques.ts";

/**
 * The finders in the order in which they are tried, each under the easiest technique that it finds.
 * This is Sukaku Explainer's order, and ratings depend on it.
 */
export const LADDER: readonly (readonly [Technique, Finder])[] = [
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

/** The next step, unless there is none or it is rated above `ceiling` tenths. */
export function nextFinding(grid: Grid, ceiling = Infinity, firstRung = 0): Finding | undefined {
  if (grid.blanks === 0) return undefined;
  for (let i = firstRung; i < LADDER.length; i++) {
    const rung = LADDER[i]!;
    if (ceiling !== Infinity && TENTHS[rung[0]] > ceiling) break;
    const found = rung[1](grid, 1);
    if (found.length > 0) return found[0]!.tenths <= ceiling ? found[0] : undefined;
  }
  return undefined;
}
