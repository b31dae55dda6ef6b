// Suppose the first candidate is false. A strong link makes the second true, a weak link the third
// false, and so on, until a strong link makes the last true. So one of the two ends is true, and
// whatever both would rule out goes. If the ends rule each other out, the chain is a loop.
import { overlap } from "../../geometry/cell-set.ts";
import type { Finding } from "../../logic/finding.ts";
import type { Technique } from "../../logic/techniques.ts";
import { type Scene, Shortest } from "../../logic/scene.ts";
import { areRelated, chainDrawing, ruledOutByBoth, ruledOutByLoop } from "./conclusions.ts";
import { setsAlong } from "./conclusions.ts";
import { detourFinder } from "./detour.ts";
import { type ChainNode, graphOf, type Parts } from "./graph.ts";

export interface ChainKind extends Parts {
  chain: Technique;
  loop?: Technique;
  /** The most nodes for a hint. Beyond them, a shorter chain of a harder kind is easier. */
  longest?: number;
}

/** Calls back with a shortest path between each two nodes that may have something to say. */
function eachPath(nodes: ChainNode[], kept: Shortest, visit: (path: ChainNode[]) => void): void {
  const whenTrue = new Int32Array(nodes.length).fill(-1);
  const whenFalse = new Int32Array(nodes.length).fill(-1);
  const causeOfTrue: ChainNode[] = [];
  const causeOfFalse: ChainNode[] = [];
  for (const start of nodes) {
    const pathTo = (end: ChainNode) => {
      const path = [end, causeOfTrue[end.id]!];
      while (path.at(-1) !== start) {
        const before = causeOfFalse[path.at(-1)!.id]!;
        path.push(before, causeOfTrue[before.id]!);
      }
      return path.reverse();
    };
    whenFalse[start.id] = start.id;
    let falses = [start];
    for (let length = 2; falses.length > 0 && length <= kept.limit; length += 2) {
      const next = [];
      for (const node of falses) {
        for (const { to } of node.strong) {
          if (whenTrue[to.id] === start.id) continue;
          whenTrue[to.id] = start.id;
          causeOfTrue[to.id] = node;
          const closes = to.digit === start.digit && overlap(to.set, start.seenBy);
          if (length > 2 && to.id >= start.id && (closes || areRelated(start, to)))
            visit(pathTo(to));
          for (const rival of to.weak) {
            if (whenFalse[rival.id] === start.id) continue;
            whenFalse[rival.id] = start.id;
            causeOfFalse[rival.id] = to;
            next.push(rival);
          }
        }
      }
      falses = next;
    }
  }
}

/** Whether it meets no node twice, but as its two ends. */
const isSimple = (path: ChainNode[]) =>
  new Set(path.slice(1)).size === path.length - 1 && !path.slice(1, -1).includes(path[0]!);

/** What it takes to follow a path: its nodes, and the further cells of its sets. */
const lengthOf = (path: ChainNode[]) =>
  setsAlong(path).reduce((sum, { cells }) => sum + cells.length - 1, path.length);

const isOfKind = (path: ChainNode[], { groups, sets }: Parts) =>
  sets ? setsAlong(path).length > 0 : !groups || path.some(({ cells }) => cells.length > 1);

function formOf(first: ChainNode, last: ChainNode) {
  if (first === last) return "one-end";
  return first.digit === last.digit ? "same-digit" : "two-digits";
}

/** A graph with sets is many times the size, and so is each look at it. */
const DETOUR_EFFORT = { plain: 5000, withSets: 100 };

export function alternatingChains(scene: Scene, kind: ChainKind): Finding[] {
  const { grid } = scene;
  const kept = new Shortest(scene, kind.longest);
  const nodes = graphOf(scene, kind);
  const tangled: ChainNode[][] = [];
  const struck = new Set<number>();

  function offer(path: ChainNode[]): void {
    const [first, last] = [path[0]!, path.at(-1)!];
    const changesDigit = kind.cells && kind.units;
    if (!changesDigit && (first.digit !== last.digit || first === last)) return;
    const strikes = ruledOutByBoth(grid, first, last);
    const loop = last.weak.includes(first) ? kind.loop : undefined;
    if (strikes.length === 0 && !loop) return;
    if (!isSimple(path)) return void (scene.listing && tangled.push(path));
    if (!isOfKind(path, kind)) return;
    const length = lengthOf(path);
    if (loop) {
      const round = ruledOutByLoop(grid, path);
      kept.offer(loop, round, length, () => chainDrawing(path, "ring", round));
    }
    if (!loop || scene.listing)
      kept.offer(kind.chain, strikes, length, () =>
        chainDrawing(path, formOf(first, last), strikes),
      );
    if (scene.listing) for (const strike of strikes) struck.add(strike);
  }
  eachPath(nodes, kept, offer);

  // A hint needs only the shortest chain, but a list must lack nothing that some chain strikes.
  const detour = detourFinder(kind.sets ? DETOUR_EFFORT.withSets : DETOUR_EFFORT.plain);
  for (const path of tangled.sort((a, b) => a.length - b.length)) {
    const [first, last] = [path[0]!, path.at(-1)!];
    const isNew = ruledOutByBoth(grid, first, last).some((strike) => !struck.has(strike));
    const longer = isNew && detour([first], last);
    if (longer) offer(longer);
  }
  return kept.findings;
}

/** The same chains, told of one candidate at a time: were it true, both ends would be false. */
export function discontinuousLoops(scene: Scene): Finding[] {
  const kept = new Shortest(scene);
  const parts = { cells: true, units: true, groups: true, sets: true };
  eachPath(graphOf(scene, parts), kept, (path) => {
    const [first, last] = [path[0]!, path.at(-1)!];
    if (first === last || !isSimple(path)) return;
    for (const strike of ruledOutByBoth(scene.grid, first, last))
      kept.offer("discontinuous-loop", [strike], lengthOf(path), () =>
        chainDrawing(path, "plain", [strike]),
      );
  });
  return kept.findings;
}
