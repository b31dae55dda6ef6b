// How each technique that a rule names is found, and what it rates beside the classic ones that feel
// as hard. Levels, and what a seed generates, depend on these figures.
import type { Finding, Rung } from "../../logic/finding.ts";
import type { Grid } from "../../logic/grid.ts";
import type { RuleTechnique } from "../../rules/table.ts";
import {
  cageClashes,
  cageCombinations,
  cageDigits,
  cageFits,
  cageRemainders,
  cagesInUnits,
} from "./cages.ts";
import { commonPeers } from "./common-peers.ts";
import { lawOfLeftovers } from "./leftovers.ts";
import { leftoverSums, singleLeftovers } from "./rule-of-45.ts";
import type { Search } from "./search.ts";

/** A rating in tenths, and a search. Techniques with one row are found in one search. */
type Row = readonly [tenths: number, search: Search];

function listRows(): Record<RuleTechnique, readonly Row[]> {
  const inniesOrOuties: Row = [39, leftoverSums(["innies", "outies"])];
  return {
    "cage-remainder": [[11, cageRemainders]],
    "cage-combinations": [[18, cageCombinations]],
    "single-leftover": [
      [21, singleLeftovers(1, 1)],
      [27, singleLeftovers(2, Infinity)],
    ],
    "cage-fit": [[24, cageFits]],
    "cage-digit": [[29, cageDigits]],
    "common-peer": [[31, commonPeers]],
    "law-of-leftovers": [[33, lawOfLeftovers]],
    "cage-in-unit": [[35, cagesInUnits]],
    "cage-clash": [[37, cageClashes]],
    innies: [inniesOrOuties],
    outies: [inniesOrOuties],
    "innies-and-outies": [[46, leftoverSums(["innies-and-outies"])]],
  };
}

const ROWS = /* @__PURE__ */ listRows();

/** The rungs that some techniques add to a ladder. */
export function rungsOf(techniques: readonly RuleTechnique[]): Rung[] {
  const names = [...new Set(techniques)];
  return [...new Set(names.flatMap((name) => ROWS[name]))].map((row) => {
    const [tenths, search] = row;
    function find(grid: Grid, wanted: number): Finding[] {
      const all: Finding[] = [];
      search(grid, (found) => all.push({ ...found, tenths }) >= wanted);
      return all;
    }
    return { techniques: names.filter((name) => ROWS[name].includes(row)), tenths, find };
  });
}
