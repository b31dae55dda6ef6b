import type { Grid } from "../../logic/grid.ts";
import { CANDIDATES, Leaps } from "./leaps.ts";
import { linkGraphOf } from "./link-graph.ts";

const DONE = CANDIDATES + 1;

/**
 * For every candidate of a classic grid, the set of those that it makes false through single links.
 * One pass finds them all, and they show the few assumptions that are worth following for a proof.
 */
export class Closure {
  readonly leaps = new Leaps();
  /** The graph's version that this was made from. */
  private version = -1;
  /** A set has `words` words. */
  private readonly falses = new Int32Array(CANDIDATES * Math.ceil(CANDIDATES / 32));
  private words = 0;
  /** For Tarjan's search: 0 for a new candidate, then the lowest place on the stack that it leads to. */
  private readonly low = new Int16Array(CANDIDATES);
  private readonly stack = new Int16Array(CANDIDATES);
  private height = 0;

  read(grid: Grid): this {
    const graph = linkGraphOf(grid);
    if (graph.version === this.version) return this;
    this.version = graph.version;
    this.leaps.read(graph, { inCells: true, strongInUnits: true }, ~0);
    this.words = (graph.count >> 5) + 1;
    this.falses.fill(0, 0, (graph.count + 1) * this.words);
    this.low.fill(0, 0, graph.count + 1);
    for (let candidate = 1; candidate <= graph.count; candidate++)
      if (this.low[candidate] === 0) this.visit(candidate);
    return this;
  }

  private visit(candidate: number): void {
    const { falses, words, low, stack } = this;
    const { graph, start, end, to } = this.leaps;
    const own = candidate * words;
    const place = ++this.height;
    stack[place] = candidate;
    low[candidate] = place;
    for (let i = graph.start[candidate]!, last = graph.start[candidate + 1]!; i < last; i++)
      falses[own + (graph.rivals[i]! >> 5)]! |= 1 << graph.rivals[i]!;
    for (let leap = start[candidate]!, last = end[candidate]!; leap < last; leap++) {
      const next = to[leap]!;
      if (low[next] === 0) this.visit(next);
      low[candidate] = Math.min(low[candidate], low[next]!);
      for (let word = 0; word < words; word++) falses[own + word]! |= falses[next * words + word]!;
    }
    if (low[candidate] < place) return;
    // Those above it on the stack lead back to it, and so have its set.
    for (; this.height > place; this.height--) {
      const other = stack[this.height]!;
      low[other] = DONE;
      for (let word = 0; word < words; word++) falses[other * words + word] = falses[own + word]!;
    }
    this.height--;
    low[candidate] = DONE;
  }

  refutes(candidate: number): boolean {
    return (this.falses[candidate * this.words + (candidate >> 5)]! & (1 << candidate)) !== 0;
  }

  /** Whether some candidate is false whichever member of a group is true. */
  agreesOn(group: number): boolean {
    const { falses, words } = this;
    const { graph } = this.leaps;
    const end = 16 * group + graph.sizeOf(group);
    let any = 0;
    for (let word = 0; word < words; word++) {
      let common = -1;
      for (let i = 16 * group; i < end && common !== 0; i++)
        common &= falses[graph.members[i]! * words + word]!;
      any |= common;
    }
    return any !== 0;
  }
}

let closure: Closure | undefined;

/** It is written over when another grid is asked about. */
export const closureOf = (grid: Grid): Closure => (closure ??= new Closure()).read(grid);
