import { KIND, type VariantKind } from "../../puzzle/kinds.ts";
import type { Reach } from "../../generator/order.ts";
import { SEVERAL_UNITS } from "../logic/ladder.ts";
import { type Technique, TENTHS } from "../logic/techniques.ts";

const SINGLES: Technique[] = [
  "last-value",
  "hidden-single-box",
  "hidden-single-line",
  "naked-single",
];
const SHARED: Technique[] = [
  "pointing",
  "claiming",
  "naked-pair",
  "x-wing",
  "hidden-pair",
  "naked-triple",
  "swordfish",
  "hidden-triple",
  "xy-wing",
  "xyz-wing",
  "naked-quad",
  "jellyfish",
  "hidden-quad",
];
const BY_RULE: Record<string, Technique[]> = {
  diagonals: ["common-peer"],
  regions: ["common-peer", "law-of-leftovers"],
  cages: [
    "cage-remainder",
    "cage-combinations",
    "single-leftover",
    "cage-fit",
    "cage-digit",
    "common-peer",
    "cage-in-unit",
    "cage-clash",
    "innies",
    "outies",
    "innies-and-outies",
  ],
};

/** The techniques of a kind's ladder. Singles solve every 4 × 4. */
export function reachOf(kind: VariantKind): Reach {
  const { size, rule } = KIND[kind];
  const techniques = [...SINGLES, ...(size > 4 ? SHARED : []), ...(rule ? BY_RULE[rule]! : [])];
  return new Map(
    techniques.map((technique) => {
      const most =
        technique === "single-leftover" ? TENTHS[technique] + SEVERAL_UNITS : TENTHS[technique];
      return [technique, [TENTHS[technique], most]];
    }),
  );
}
