import { sizeOf } from "../../geometry/bits.ts";
import { both, type CellSet, cellsIn, either } from "../../geometry/cell-set.ts";
import { type Finding, type MarkInference, striking } from "../../logic/finding.ts";
import { cellOf, digitOf, type Grid, markOf } from "../../logic/grid.ts";
import { type Technique, TENTHS } from "../../logic/techniques.ts";
import {
  ASSUMED,
  chainPattern,
  IN_CELL,
  isOn,
  lengthTenths,
  markIn,
  off,
  on,
  proving,
  reasonName,
} from "./chain.ts";
import { LinkGraph, NODES } from "./link-graph.ts";

/** Which links a search may follow, and what its cycles and chains are called. */
interface Mode {
  inCells: boolean;
  strongInUnits: boolean;
  cycle: Technique;
  chain?: Technique;
}

const MODES: readonly Mode[] = [
  { inCells: false, strongInUnits: true, cycle: "x-cycle", chain: "x-chain" },
  { inCells: true, strongInUnits: false, cycle: "y-cycle" },
  { inCells: true, strongInUnits: true, cycle: "mixed-cycle", chain: "forcing-chain" },
];

/** Lower is better: by rating, then by length. */
const costOf = (technique: Technique, nodes: number) =>
  (TENTHS[technique] + lengthTenths(nodes)) * NODES + nodes;

/** The most nodes that a technique's proof can have and still cost less than `cost`. */
function mostNodes(technique: Technique, cost: number): number {
  if (cost === Infinity) return NODES;
  let nodes = 0;
  while (nodes < NODES && costOf(technique, nodes + 1) < cost) nodes++;
  return nodes;
}

/** Breadth-first searches from every node, each cut off where it could no longer beat the best. */
class Search {
  private readonly graph = new LinkGraph();
  private readonly queue = new Int16Array(NODES);
  private readonly parent = new Int16Array(NODES);
  /** Nodes on the path from the source, both ends included; 0 if not reached. */
  private readonly length = new Int16Array(NODES);
  /** Marks the false nodes that make the source true, and so close a cycle. */
  private readonly closes = new Uint8Array(NODES);
  private best: Finding | undefined;
  private bestCost = Infinity;
  /** The longest path that is worth following in the present mode. */
  private limit = 0;

  run(grid: Grid): Finding | undefined {
    this.graph.read(grid);
    this.best = undefined;
    this.bestCost = Infinity;
    for (const mode of MODES) {
      // A cycle refutes whatever it strikes, so where nothing is refuted there is nothing to weigh.
      if (!this.graph.refutesAny(mode)) continue;
      this.limit = mostNodes(mode.cycle, this.bestCost);
      for (const mark of this.graph.marks) {
        if (!mode.strongInUnits && grid.count(cellOf(mark)) > 2) continue;
        const before: number = this.bestCost;
        this.explore(grid, mode, on(mark));
        if (mode.chain) this.explore(grid, mode, off(mark));
        if (this.bestCost < before) this.limit = mostNodes(mode.cycle, this.bestCost);
      }
    }
    return this.best;
  }

  private firstLink(mode: Mode, node: number): number {
    return mode.inCells ? this.graph.start[node]! : this.graph.unitStart[node]!;
  }

  private lastLink(mode: Mode, node: number): number {
    return mode.strongInUnits || isOn(node) ? this.graph.end[node]! : this.graph.unitStart[node]!;
  }

  private markClosers(mode: Mode, source: number, value: number): void {
    if (!isOn(source)) return;
    for (let i = this.firstLink(mode, source ^ 1); i < this.lastLink(mode, source ^ 1); i++) {
      this.closes[this.graph.targets[i]! ^ 1] = value;
    }
  }

  private explore(grid: Grid, mode: Mode, source: number): void {
    const { queue, parent, length, closes } = this;
    const { targets, end, unitStart } = this.graph;
    const firsts = mode.inCells ? this.graph.start : unitStart;
    const lastsIfOff = mode.strongInUnits ? end : unitStart;
    if (!isOn(source) && firsts[source] === lastsIfOff[source]) return;
    this.markClosers(mode, source, 1);
    queue[0] = source;
    length[source] = 1;
    let size = 1;
    for (let head = 0; head < size; head++) {
      const node = queue[head]!;
      const nodes = length[node]! + 1;
      if (nodes > this.limit) break;
      const last = isOn(node) ? end[node]! : lastsIfOff[node]!;
      for (let i = firsts[node]!; i < last; i++) {
        const next = targets[i]!;
        if (closes[next] === 1 && head > 0) this.tryCycle(grid, mode.cycle, node, next);
        if (length[next] !== 0) continue;
        length[next] = nodes;
        parent[next] = node;
        queue[size++] = next;
      }
    }
    if (mode.chain && length[source ^ 1] !== 0) this.tryChain(grid, mode.chain, source ^ 1);
    for (let i = 0; i < size; i++) length[queue[i]!] = 0;
    this.markClosers(mode, source, 0);
  }

  private pathTo(node: number): number[] {
    const path = [node];
    while (this.length[node]! > 1) path.push((node = this.parent[node]!));
    return path.reverse();
  }

  /** An assumption that leads to its own opposite is false. */
  private tryChain(grid: Grid, technique: Technique, conclusion: number): void {
    const nodes = this.length[conclusion]!;
    if (costOf(technique, nodes) >= this.bestCost) return;
    const path = this.pathTo(conclusion);
    this.bestCost = costOf(technique, nodes);
    this.best = proving(technique, conclusion, nodes, () =>
      chainPattern([inferencesOf(grid, path)]),
    );
  }

  /** Round a cycle, either all the true nodes hold or all the false ones are true instead. */
  private tryCycle(grid: Grid, technique: Technique, last: number, closer: number): void {
    const nodes = this.length[last]! + 1;
    if (costOf(technique, nodes) >= this.bestCost) return;
    const path = this.pathTo(last);
    if (path.includes(closer)) return;
    path.push(closer);
    const strikes = seenFromBothSides(grid, path);
    if (strikes.length === 0) return;
    const describe = () => chainPattern([inferencesOf(grid, [...path, path[0]!])]);
    this.bestCost = costOf(technique, nodes);
    this.best = striking(technique, strikes, describe, lengthTenths(nodes));
  }
}

/** The candidates outside a cycle that see both a true and a false node of their digit. */
function seenFromBothSides(grid: Grid, cycle: number[]): number[] {
  const seen: (CellSet | undefined)[] = [];
  for (const node of cycle) {
    // A node's low five bits are its digit and its state.
    const peers = grid.shape.peerSets[cellOf(markIn(node))]!;
    seen[node & 31] = either(seen[node & 31] ?? peers, peers);
  }
  const strikes = [];
  for (let digit = 1; digit <= grid.shape.size; digit++) {
    const [fromTrue, fromFalse] = [seen[on(digit)], seen[off(digit)]];
    if (!fromTrue || !fromFalse) continue;
    for (const cell of cellsIn(both(both(fromTrue, fromFalse), grid.cellsWith(digit)))) {
      if (!cycle.some((node) => cellOf(markIn(node)) === cell)) strikes.push(markOf(cell, digit));
    }
  }
  return strikes;
}

function inferencesOf(grid: Grid, path: number[]): MarkInference[] {
  return path.map((node, i) => ({
    mark: markIn(node),
    on: isOn(node),
    reason: reasonName(i === 0 ? ASSUMED : reasonBetween(grid, path[i - 1]!, node), grid.shape),
    because: i === 0 ? [] : [i - 1],
  }));
}

function reasonBetween(grid: Grid, from: number, to: number): number {
  const cells = [cellOf(markIn(from)), cellOf(markIn(to))];
  if (cells[0] === cells[1]) return IN_CELL;
  const isStrong = (unit: number) => sizeOf(grid.placesOf(unit, digitOf(markIn(to)))) === 2;
  return grid.shape.unitsWith(cells).find((unit) => !isOn(to) || isStrong(unit))!;
}

let search: Search | undefined;

/** The easiest cycle or chain in which each node follows from the one before alone. */
export function simpleChains(grid: Grid): Finding[] {
  const best = (search ??= new Search()).run(grid);
  return best ? [best] : [];
}
