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

const rung = (techniques: Technique[], find: Finder): Rung => ({
  techniques,
  tenths: TENTHS[techniques[0]!],
  find,
});

/**
 * The finders in the order in which they are tried, each with its techniques from the easiest.
 * This is Sukaku Explainer's order, and ratings depend on it.
 */
const listRungs = (): Rung[] => [
  rung(["last-value"], lastValues),
  rung(["hidden-single-box", "hidden-single-line"], hiddenSingles),
  rung(["direct-pointing"], directPointing),
  rung(["direct-claiming"], directClaiming),
  rung(["direct-hidden-pair"], (grid) => directHiddenSets(grid, 2)),
  rung(["naked-single"], nakedSingles),
  rung(["direct-hidden-triple"], (grid) => directHiddenSets(grid, 3)),
  rung(["pointing"], pointing),
  rung(["claiming"], claiming),
  rung(["naked-pair"], (grid) => nakedSets(grid, 2)),
  rung(["x-wing"], (grid) => fish(grid, 2)),
  rung(["hidden-pair"], (grid) => hiddenSets(grid, 2)),
  rung(["naked-triple"], (grid) => nakedSets(grid, 3)),
  rung(["swordfish"], (grid) => fish(grid, 3)),
  rung(["hidden-triple"], (grid) => hiddenSets(grid, 3)),
  rung(["skyscraper", "two-string-kite", "turbot-fish", "grouped-strong-links"], (grid) =>
    strongLinks(grid, 2),
  ),
  rung(["xy-wing"], (grid) => wings(grid, "xy-wing")),
  rung(["xyz-wing"], (grid) => wings(grid, "xyz-wing")),
  rung(["unique-rectangle", "unique-loop"], uniqueLoops),
  rung(["naked-quad"], (grid) => nakedSets(grid, 4)),
  rung(["jellyfish"], (grid) => fish(grid, 4)),
  rung(["hidden-quad"], (grid) => hiddenSets(grid, 4)),
  rung(["three-strong-links"], (grid) => strongLinks(grid, 3)),
  rung(["wxyz-wing"], (grid) => largeWings(grid, 4)),
  rung(["bug"], bugs),
  rung(["four-strong-links"], (grid) => strongLinks(grid, 4)),
  rung(["vwxyz-wing"], (grid) => largeWings(grid, 5)),
  rung(["aligned-pair-exclusion"], (grid, wanted) => alignedExclusions(grid, 2, wanted)),
  rung(["uvwxyz-wing"], (grid) => largeWings(grid, 6)),
  rung(["x-cycle", "y-cycle", "x-chain", "mixed-cycle", "forcing-chain"], simpleChains),
  rung(["tuvwxyz-wing"], (grid) => largeWings(grid, 7)),
  rung(["aligned-triple-exclusion"], (grid, wanted) => alignedExclusions(grid, 3, wanted)),
  rung(["nishio"], (grid) => nishio(grid)),
  rung(["cell-forcing-chains", "region-forcing-chains"], (grid) => multipleChains(grid)),
  rung(["dynamic-forcing-chains"], (grid) => dynamicChains(grid, false)),
  rung(["dynamic-forcing-chains-plus"], (grid) => dynamicChains(grid, true)),
];

/** What rates a puzzle, and so decides its level and what a seed generates. */
export interface RatingLadder {
  rungs: readonly Rung[];
  /** The rating, in tenths, of a puzzle on which they run out. */
  beyond: number;
}

/** It ends where nested chains begin, the first family that is not implemented. */
export const CLASSIC_LADDER: RatingLadder = { rungs: /* @__PURE__ */ listRungs(), beyond: 95 };

/** The patterns that rate the other kinds. */
const SHARED =
  /^(last-value|hidden-|naked-|pointing|claiming|x-wing|xyz?-wing|swordfish|jellyfish)/;

/** For any other kind. A rule's own technique takes one step at a time. */
export function ladderWith(ruleRungs: readonly Rung[]): RatingLadder {
  const shared = CLASSIC_LADDER.rungs.filter(({ techniques }) => SHARED.test(techniques[0]!));
  const own = ruleRungs
    .filter(({ teachingOnly }) => !teachingOnly)
    .map((rung) => ({ ...rung, find: (grid: Grid) => rung.find(grid, 1) }));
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
