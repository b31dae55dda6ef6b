import { CLASSIC } from "../../geometry/shape.ts";
import { digitOf } from "../../logic/grid.ts";
import { candidatesOn, type LinkGraph, ONE, soleIn } from "./link-graph.ts";

/** Only the rating ladder of classic grids has simple chains. */
export const CANDIDATES = /* @__PURE__ */ candidatesOn(CLASSIC);

/** A candidate has at most 28 rivals, and a false one forces at most 4 others. */
const MOST_LEAPS = 28 * 4;

/** Which links a search may follow. */
export interface Links {
  inCells: boolean;
  strongInUnits: boolean;
}

/**
 * A leap is two links: a true candidate makes a rival false, and that makes a third true. Most
 * rivals force nothing, so a search that leaps has far less to look at than one that follows links.
 */
export class Leaps {
  /** The candidates that the links can bear on, in order. */
  readonly sources = new Int16Array(CANDIDATES);
  count = 0;
  /** From `4 * candidate` on, the `forcedCount` others that are true if it is false. */
  readonly forced = new Int16Array(4 * CANDIDATES);
  readonly forcedCount = new Uint8Array(CANDIDATES);
  /** A candidate's leaps run from its `start` to its `end`. */
  readonly start = new Int32Array(CANDIDATES);
  readonly end = new Int32Array(CANDIDATES);
  readonly over = new Int16Array(CANDIDATES * MOST_LEAPS);
  readonly to = new Int16Array(CANDIDATES * MOST_LEAPS);
  graph!: LinkGraph;
  /** Where each candidate's rivals begin, of those that count. */
  firstRivals!: Int32Array;
  /** The rivals of one candidate that force something. */
  private readonly strong = new Int16Array(CANDIDATES);

  /** Without links in cells, it may be kept to some digits. */
  read(graph: LinkGraph, links: Links, digits: number): this {
    this.graph = graph;
    this.firstRivals = links.inCells ? graph.start : graph.unitStart;
    this.listForced(links, digits);
    this.listLeaps();
    return this;
  }

  private listForced({ inCells, strongInUnits }: Links, digits: number): void {
    const { forced, forcedCount, sources } = this;
    const { groups, tallies, marks, count } = this.graph;
    const [firstGroup, lastGroup] = [inCells ? 0 : 1, strongInUnits ? 3 : 0];
    this.count = 0;
    for (let candidate = 1; candidate <= count; candidate++) {
      if ((digits & (1 << digitOf(marks[candidate]!))) === 0) continue;
      let size = 0;
      // A pair in a box and a line is one link.
      for (let i = firstGroup, inBox = 0; i <= lastGroup; i++) {
        const other = soleIn(tallies[groups[4 * candidate + i]!]! - ONE - candidate);
        forced[4 * candidate + size] = other;
        size += (-other & -(other ^ inBox)) >>> 31;
        if (i === 1) inBox = other;
      }
      forcedCount[candidate] = size;
      sources[this.count] = candidate;
      this.count += strongInUnits ? 1 : size;
    }
  }

  private listLeaps(): void {
    const { forced, forcedCount, over, to, firstRivals, strong } = this;
    const { rivals, start } = this.graph;
    let size = 0;
    for (let source = 0; source < this.count; source++) {
      const candidate = this.sources[source]!;
      // Each is written in any case, and kept only if it counts: a branch would be mispredicted.
      let count = 0;
      for (let i = firstRivals[candidate]!, end = start[candidate + 1]!; i < end; i++) {
        const rival = (strong[count] = rivals[i]!);
        count += (0 - forcedCount[rival]!) >>> 31;
      }
      this.start[candidate] = size;
      for (let i = 0; i < count; i++) {
        const rival = strong[i]!;
        for (let j = 4 * rival, end = j + forcedCount[rival]!; j < end; j++) {
          over[size] = rival;
          const next = (to[size] = forced[j]!);
          size += (0 - (next ^ candidate)) >>> 31;
        }
      }
      this.end[candidate] = size;
    }
  }
}
