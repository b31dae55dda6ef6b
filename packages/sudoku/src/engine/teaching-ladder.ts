// The order in which a person finds techniques easiest, on a grid of any kind.
import type { Shape } from "../geometry/shape.ts";
import type { Finder, Finding, Rung } from "../logic/finding.ts";
import type { Grid } from "../logic/grid.ts";
import { Scene } from "../logic/scene.ts";
import { type Technique, TENTHS } from "../logic/techniques.ts";
import {
  alternatingChains,
  type ChainKind,
  discontinuousLoops,
} from "../techniques/alternating/alternating.ts";
import { multipleChains, nishio } from "../techniques/chains/forcing-chains.ts";
import { directClaiming, directPointing } from "../techniques/patterns/intersections.ts";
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
import { CLASSIC_LADDER } from "./rating-ladder.ts";

type Find = (scene: Scene) => Finding[];

export interface TeachingRung extends Omit<Rung, "find"> {
  find: Find;
}

/** Techniques that count as equally hard, and a finder that may find others too. Without one, the rating ladder's serves. */
type Row = Technique | readonly [techniques: readonly Technique[], find: Find];

/** What comes before it is a pattern that can be seen at a glance. */
export const FIRST_CHAIN = "x-chain";

function listRungs(): TeachingRung[] {
  const onGrid =
    (find: Finder): Find =>
    ({ grid }) =>
      find(grid, Infinity);
  const chains = (kind: ChainKind): Row => [
    kind.loop ? [kind.chain, kind.loop] : [kind.chain],
    (scene) => alternatingChains(scene, kind),
  ];
  const each = (find: Find, ...techniques: Technique[]) =>
    techniques.map((one): Row => [[one], find]);
  const finned = (size: 2 | 3 | 4) => onGrid((grid) => finnedFish(grid, size));
  const mixed = { cells: true, units: true };

  const rows: Row[] = [
    "last-value",
    "hidden-single-box",
    "hidden-single-line",
    "naked-single",
    [
      ["direct-pointing", "direct-claiming"],
      ({ grid }) => [...directPointing(grid), ...directClaiming(grid)],
    ],
    "direct-hidden-pair",
    "pointing",
    "claiming",
    [["naked-pair"], ({ grid }) => lockedSets(grid, 2)],
    "hidden-pair",
    "direct-hidden-triple",
    [["naked-triple"], ({ grid }) => lockedSets(grid, 3)],
    "hidden-triple",
    "naked-quad",
    [["remote-pairs"], remotePairs],
    "x-wing",
    "skyscraper",
    "two-string-kite",
    "turbot-fish",
    "xy-wing",
    "xyz-wing",
    [["w-wing"], onGrid(wWings)],
    "swordfish",
    ...each(finned(2), "finned-x-wing", "sashimi-x-wing"),
    "grouped-strong-links",
    ...each(
      onGrid(uniqueRectangles),
      "unique-rectangle",
      "diagonal-rectangle",
      "incomplete-rectangle",
      "hidden-rectangle",
    ),
    [["avoidable-rectangle"], avoidableRectangles],
    "bug",
    "unique-loop",
    "hidden-quad",
    [["simple-colouring"], onGrid(simpleColouring)],
    "jellyfish",
    ...each(finned(3), "finned-swordfish", "sashimi-swordfish"),
    [["multi-colouring"], onGrid(multiColouring)],
    "wxyz-wing",
    [["sue-de-coq"], sueDeCoq],
    chains({ chain: FIRST_CHAIN, units: true }),
    chains({ chain: "xy-chain", cells: true, longest: 14 }),
    ...each(finned(4), "finned-jellyfish", "sashimi-jellyfish"),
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
    "dynamic-forcing-chains",
    "dynamic-forcing-chains-plus",
  ];
  const rated = CLASSIC_LADDER.rungs.map((rung) => ({ ...rung, find: onGrid(rung.find) }));
  const ratedWith = (name: Technique) => rated.find((rung) => rung.techniques.includes(name))!.find;
  return rows.map((row) => {
    const [techniques, find] = typeof row === "string" ? [[row], ratedWith(row)] : row;
    return { techniques, tenths: TENTHS[techniques[0]!], find };
  });
}

/** In the order in which a person finds them easiest. Ratings do not depend on it. */
const RUNGS = /* @__PURE__ */ listRungs();

/** The techniques of the classic teaching ladder, from the easiest to the hardest. */
export const TEACHING_ORDER = /* @__PURE__ */ RUNGS.flatMap(
  ({ techniques }) => techniques,
) as readonly Technique[];

/** Under a further rule, swapping two digits need not give a second solution. */
const NEEDS_UNIQUENESS = /rectangle$|^bug$|^unique-loop$/;

const ladders = /* @__PURE__ */ new WeakMap<Shape, TeachingRung[]>();

/** Every technique that is sound for the puzzle. Each of its rules' own comes before the first that rates higher. */
export function teachingLadderOf({ shape, ruleRungs }: Problem): readonly TeachingRung[] {
  if (ladders.has(shape)) return ladders.get(shape)!;
  const isSound = ({ techniques: [name] }: TeachingRung) =>
    shape.rules.length === 0 || !NEEDS_UNIQUENESS.test(name!);
  const rungs = RUNGS.filter(isSound);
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
  const scene = new Scene(grid, problem, "next");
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
