import {
  type Finding,
  type MarkInference,
  type Pattern,
  placing,
  striking,
} from "../../logic/finding.ts";
import { cellOf, digitOf } from "../../logic/grid.ts";
import type { Technique } from "../../logic/techniques.ts";

/**
 * A node states that a candidate, numbered as in a `LinkGraph`, is true (odd) or false (even). So
 * `node ^ 1` is its opposite.
 */
export const on = (candidate: number): number => candidate * 2 + 1;
export const off = (candidate: number): number => candidate * 2;
export const isOn = (node: number): boolean => (node & 1) === 1;
export const candidateIn = (node: number): number => node >> 1;

/** A tenth for each of 4, 6, 8, 12, 16, 24, … that the node count, less two, exceeds. */
export function lengthTenths(nodes: number): number {
  let tenths = 0;
  for (let bound = 4; nodes - 2 > bound; tenths++) bound += bound / (tenths % 2 === 0 ? 2 : 3);
  return tenths;
}

/** The finding that a mark is true or false, proven by chains of this many nodes. */
export function proving(
  technique: Technique,
  { mark, on }: Pick<MarkInference, "mark" | "on">,
  nodes: number,
  describe: () => Pattern,
): Finding {
  const added = lengthTenths(nodes);
  return on
    ? placing(technique, mark, describe, added)
    : striking(technique, [mark], describe, added);
}

/** The drawing of some chains, with their starting cells as pivots. */
export function chainPattern(chains: MarkInference[][]): Pattern {
  const all = chains.flat();
  const pivot = chains.map((chain) => cellOf(chain[0]!.mark));
  const marksThatAre = (state: boolean) => all.filter((i) => i.on === state).map((i) => i.mark);
  const links = new Map<string, [number[], number[], boolean]>();
  for (const chain of chains) {
    for (const { mark, on: strong, because } of chain) {
      for (const cause of because.map((index) => chain[index]!.mark)) {
        links.set(`${cause} ${mark} ${strong}`, [[cause], [mark], strong]);
      }
    }
  }
  return {
    digits: [...new Set(all.map(({ mark }) => digitOf(mark)))].sort((a, b) => a - b),
    cells: { pivot, pattern: all.map((i) => cellOf(i.mark)).filter((c) => !pivot.includes(c)) },
    marks: { on: marksThatAre(true), off: marksThatAre(false) },
    links: [...links.values()],
    chains,
  };
}
