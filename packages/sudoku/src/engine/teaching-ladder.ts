// The order in which a person finds techniques easiest, on a grid of any kind.
import type { Shape } from "../geometry/shape.ts";
import type { Finding, Rung } from "../logic/finding.ts";
import type { Grid } from "../logic/grid.ts";
import { Scene } from "../logic/scene.ts";
import { type Technique, TENTHS } from "../logic/techniques.ts";
import {
  alternatingChains,
  type ChainKind,
  discontinuousLoops,
} from "../techniques/alternating/alternating.ts";
import { dynamicChains, multipleChains, nishio } from "../techniques/chains/forcing-chains.ts";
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
import { deathBlossoms } from "../techniques/sets/death-blossom.ts";
import { setChains, setPairs, setWings } from "../techniques/sets/set-chains.ts";
import { avoidableRectangles } from "../techniques/teaching/avoidable-rectangles.ts";
import { multiColouring, simpleColouring } from "../techniques/teaching/colouring.ts";
import { finnedFish } from "../techniques/teaching/finned-fish.ts";
import { lockedSets } from "../techniques/teaching/locked-sets.ts";
import { remotePairs, wWings } from "../techniques/teaching/pairs.ts";
import { uniqueRectangles } from "../techniques/teaching/rectangles.ts";
import { sueDeCoq } from "../techniques/teaching/sue-de-coq.ts";
import type { Problem } from "./problem.ts";

type Find = (scene: Scene) => Finding[];

/** Techniques that count as equally hard, and a finder that may find others too. */
type Row = readonly [techniques: readonly Technique[], find: Find];

export interface TeachingRung extends Omit<Rung, "find"> {
  find: Find;
}

/** What comes before it is a pattern that can be seen at a glance. */
export const FIRST_CHAIN = "x-chain";

function listRows(): Row[] {
  const onGrid =
    (find: (grid: Grid, wanted: number) => Finding[]): Find =>
    ({ grid }) =>
      find(grid, Infinity);
  const chains = (kind: ChainKind): Row => [
    kind.loop ? [kind.chain, kind.loop] : [kind.chain],
    (scene) => alternatingChains(scene, kind),
  ];
  const singles = onGrid(hiddenSingles);
  const twoLinks = onGrid((grid) => strongLinks(grid, 2));
  const rectangles = onGrid(uniqueRectangles);
  const [finned2, finned3, finned4] = ([2, 3, 4] as const).map((size) =>
    onGrid((grid) => finnedFish(grid, size)),
  ) as [Find, Find, Find];
  const mixed = { cells: true, units: true };

  return [
    [["last-value"], onGrid(lastValues)],
    [["hidden-single-box"], singles],
    [["hidden-single-line"], singles],
    [["naked-single"], onGrid(nakedSingles)],
    [
      ["direct-pointing", "direct-claiming"],
      onGrid((grid) => [...directPointing(grid), ...directClaiming(grid)]),
    ],
    [["direct-hidden-pair"], ({ grid }) => directHiddenSets(grid, 2)],
    [["pointing"], onGrid(pointing)],
    [["claiming"], onGrid(claiming)],
    [["naked-pair"], ({ grid }) => lockedSets(grid, 2)],
    [["hidden-pair"], ({ grid }) => hiddenSets(grid, 2)],
    [["direct-hidden-triple"], ({ grid }) => directHiddenSets(grid, 3)],
    [["naked-triple"], ({ grid }) => lockedSets(grid, 3)],
    [["hidden-triple"], ({ grid }) => hiddenSets(grid, 3)],
    [["naked-quad"], ({ grid }) => nakedSets(grid, 4)],
    [["remote-pairs"], remotePairs],
    [["x-wing"], ({ grid }) => fish(grid, 2)],
    [["skyscraper"], twoLinks],
    [["two-string-kite"], twoLinks],
    [["turbot-fish"], twoLinks],
    [["xy-wing"], ({ grid }) => wings(grid, "xy-wing")],
    [["xyz-wing"], ({ grid }) => wings(grid, "xyz-wing")],
    [["w-wing"], onGrid(wWings)],
    [["swordfish"], ({ grid }) => fish(grid, 3)],
    [["finned-x-wing"], finned2],
    [["sashimi-x-wing"], finned2],
    [["grouped-strong-links"], twoLinks],
    [["unique-rectangle"], rectangles],
    [["diagonal-rectangle"], rectangles],
    [["incomplete-rectangle"], rectangles],
    [["hidden-rectangle"], rectangles],
    [["avoidable-rectangle"], avoidableRectangles],
    [["bug"], onGrid(bugs)],
    [["unique-loop"], onGrid(uniqueLoops)],
    [["hidden-quad"], ({ grid }) => hiddenSets(grid, 4)],
    [["simple-colouring"], onGrid(simpleColouring)],
    [["jellyfish"], ({ grid }) => fish(grid, 4)],
    [["finned-swordfish"], finned3],
    [["sashimi-swordfish"], finned3],
    [["multi-colouring"], onGrid(multiColouring)],
    [["wxyz-wing"], ({ grid }) => largeWings(grid, 4)],
    [["sue-de-coq"], sueDeCoq],
    chains({ chain: FIRST_CHAIN, units: true }),
    chains({ chain: "xy-chain", cells: true, longest: 14 }),
    [["finned-jellyfish"], finned4],
    [["sashimi-jellyfish"], finned4],
    chains({ chain: "alternating-chain", loop: "alternating-loop", ...mixed }),
    chains({ chain: "grouped-chain", loop: "grouped-loop", ...mixed, groups: true }),
    [["als-xz"], setPairs],
    [["als-xy-wing"], setWings],
    [["death-blossom"], deathBlossoms],
    [["als-chain"], setChains],
    chains({
      chain: "chain-with-sets",
      loop: "loop-with-sets",
      ...mixed,
      groups: true,
      sets: true,
    }),
    // Whatever this finds, the chains above have found already.
    [["discontinuous-loop"], (scene) => (scene.listing ? discontinuousLoops(scene) : [])],
    [["nishio"], ({ grid, listing }) => nishio(grid, listing)],
    [
      ["cell-forcing-chains", "region-forcing-chains"],
      ({ grid, listing }) => multipleChains(grid, listing),
    ],
    [["dynamic-forcing-chains"], ({ grid }) => dynamicChains(grid, false)],
    [["dynamic-forcing-chains-plus"], ({ grid }) => dynamicChains(grid, true)],
  ];
}

/** In the order in which a person finds them easiest. Ratings do not depend on it. */
const ROWS: readonly Row[] = /* @__PURE__ */ listRows();

/** The techniques of the classic teaching ladder, from the easiest to the hardest. */
export const TEACHING_ORDER: readonly Technique[] = /* @__PURE__ */ ROWS.flatMap(
  ([techniques]) => techniques,
);

/** Under a further rule, swapping two digits need not give a second solution. */
const NEEDS_UNIQUENESS = /rectangle$|^bug$|^unique-loop$/;

const ladders = /* @__PURE__ */ new WeakMap<Shape, TeachingRung[]>();

/** Every technique that is sound for the puzzle. Each of its rules' own comes before the first that rates higher. */
export function teachingLadderOf({ shape, ruleRungs }: Problem): readonly TeachingRung[] {
  if (ladders.has(shape)) return ladders.get(shape)!;
  const rungs = ROWS.filter(
    ([[name]]) => shape.rules.length === 0 || !NEEDS_UNIQUENESS.test(name!),
  ).map(([techniques, find]): TeachingRung => ({
    techniques,
    tenths: TENTHS[techniques[0]!],
    find,
  }));
  for (const rung of ruleRungs) {
    const find: Find = ({ grid, wanted }) => rung.find(grid, wanted === "next" ? 1 : Infinity);
    rungs.splice(
      rungs.findIndex(({ tenths }) => tenths > rung.tenths),
      0,
      { ...rung, find },
    );
  }
  ladders.set(shape, rungs);
  return rungs;
}

/** How much there is to say: what the drawing points at, and more if it rests on further reasons. */
function lengthOf(finding: Finding): number {
  const { cells, links = [], variant = "plain" } = finding.describe();
  const premise = variant === "after-eliminations" ? 20 : /^type-[2-6]/.test(variant) ? 1 : 0;
  return new Set(Object.values(cells).flat()).size + links.length + premise;
}

/** The shortest to explain first, and of those the one that does most. */
export const shortestFirst = (findings: Finding[]): Finding[] =>
  findings
    .map((finding) => ({ finding, length: lengthOf(finding) }))
    .sort((a, b) => a.length - b.length || b.finding.strikes.length - a.finding.strikes.length)
    .map(({ finding }) => finding);

/** The findings on the lowest rung that has any. */
function easiestFindings(problem: Problem, grid: Grid): Finding[] {
  const found = new Map<Find, Finding[]>();
  const scene = new Scene(grid, problem.givens, "next");
  for (const { techniques, find } of grid.blanks > 0 ? teachingLadderOf(problem) : []) {
    if (!found.has(find)) found.set(find, find(scene));
    const own = found.get(find)!.filter(({ technique }) => techniques.includes(technique));
    if (own.length > 0) return own;
  }
  return [];
}

/** Of equally easy steps the shortest, but one of the `preferred` techniques before any other. */
export function nextTaught(
  problem: Problem,
  grid: Grid,
  preferred: readonly string[] = [],
): Finding | undefined {
  const found = shortestFirst(easiestFindings(problem, grid));
  return found.find(({ technique }) => preferred.includes(technique)) ?? found[0];
}
