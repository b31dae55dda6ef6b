// The shortest way between two ends may meet a candidate twice, while a longer one does not. No quick
// method finds those, so this tries every path, the most promising first, and gives up on any from
// which the far end can no longer be reached.
import type { ChainNode } from "./graph.ts";

/** For each node that may be supposed false, how many nodes it then takes to make `end` true. */
function distancesTo(end: ChainNode, avoided: Set<ChainNode>): Map<ChainNode, number> {
  const distances = new Map<ChainNode, number>();
  const trues = new Map([[end, 1]]);
  for (const [node, distance] of trues) {
    for (const { to } of node.strong) {
      if (to === end || avoided.has(to) || distances.has(to)) continue;
      distances.set(to, distance + 1);
      for (const rival of to.weak)
        if (!avoided.has(rival) && !trues.has(rival)) trues.set(rival, distance + 2);
    }
  }
  return distances;
}

/** Its searches share `effort`, the number of partial paths that they may look on from. */
export function detourFinder(effort: number) {
  return function onward(path: ChainNode[], end: ChainNode): ChainNode[] | undefined {
    const { strong } = path.at(-1)!;
    if (path.length > 1 && strong.some(({ to }) => to === end)) return [...path, end];
    if (effort-- <= 0) return undefined;
    const used = new Set(path);
    const distances = distancesTo(end, used);
    const ways = strong
      .filter(({ to }) => to !== end && !used.has(to))
      .flatMap(({ to }) =>
        to.weak.filter((next) => distances.has(next)).map((next) => ({ to, next })),
      )
      .sort((a, b) => distances.get(a.next)! - distances.get(b.next)!);
    for (const { to, next } of ways) {
      const found = onward([...path, to, next], end);
      if (found) return found;
    }
    return undefined;
  };
}
