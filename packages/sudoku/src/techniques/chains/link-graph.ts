import { lowest, sizeOf } from "../../geometry/bits.ts";
import { CELLS } from "../../geometry/cells.ts";
import { type Grid, markOf } from "../../logic/grid.ts";
import { isOn, nodesOn, off, on } from "./chain.ts";

/** Only the rating ladder of classic grids has these chains. */
export const NODES = /* @__PURE__ */ nodesOn(CELLS);

/** A true candidate rules out at most 8 others in its cell and 20 in its units. */
const MOST_LINKS = 28;

/** What each node implies at once. A node's links within its cell come before those within units. */
export class LinkGraph {
  readonly targets = new Int16Array(CELLS * 9 * (MOST_LINKS + 4));
  readonly start = new Int32Array(NODES);
  readonly unitStart = new Int32Array(NODES);
  readonly end = new Int32Array(NODES);
  /** The grid's candidates, in reading order. */
  marks: number[] = [];
  private size = 0;
  private readonly queue = new Int16Array(NODES);
  /** For each node, the latest assumption that led to it. */
  private readonly reachedFrom = new Int16Array(NODES);

  read(grid: Grid): this {
    this.size = 0;
    this.marks = [];
    for (let cell = 0; cell < grid.shape.cellCount; cell++) {
      for (let rest = grid.digits[cell]!; rest !== 0; rest &= rest - 1) {
        this.marks.push(markOf(cell, lowest(rest)));
        this.link(grid, cell, lowest(rest), true);
        this.link(grid, cell, lowest(rest), false);
      }
    }
    return this;
  }

  /** Whether some candidate, taken as true, leads to its being false. */
  refutesAny({ inCells, strongInUnits }: { inCells: boolean; strongInUnits: boolean }): boolean {
    const { targets, end, queue, reachedFrom } = this;
    const firsts = inCells ? this.start : this.unitStart;
    const lastsIfOff = strongInUnits ? end : this.unitStart;
    reachedFrom.fill(0);
    for (const source of this.marks.map(on)) {
      // What follows from a harmless assumption is harmless too.
      if (reachedFrom[source] !== 0) continue;
      reachedFrom[(queue[0] = source)] = source;
      for (let head = 0, size = 1; head < size; head++) {
        const node = queue[head]!;
        const last = isOn(node) ? end[node]! : lastsIfOff[node]!;
        for (let i = firsts[node]!; i < last; i++) {
          const next = targets[i]!;
          // It is written in any case, and kept only if it is new: a branch would be mispredicted.
          queue[size] = next;
          size += -(reachedFrom[next]! ^ source) >>> 31;
          reachedFrom[next] = source;
        }
      }
      if (reachedFrom[source ^ 1] === source) return true;
    }
    return false;
  }

  /** A true candidate makes all its rivals false, and a false one makes a sole rival true. */
  private link(grid: Grid, cell: number, digit: number, state: boolean): void {
    const node = state ? on(markOf(cell, digit)) : off(markOf(cell, digit));
    this.start[node] = this.size;
    const mates = grid.digits[cell]! & ~(1 << digit);
    if (state || sizeOf(mates) === 1) {
      for (let rest = mates; rest !== 0; rest &= rest - 1) {
        this.add(markOf(cell, lowest(rest)), !state);
      }
    }
    this.unitStart[node] = this.size;
    for (let side = 0; side < grid.shape.sides; side++) {
      const unit = grid.shape.unitOf(cell, side);
      const rivals = grid.placesOf(unit, digit) & ~grid.shape.placeOf(cell, side);
      if (!state && sizeOf(rivals) !== 1) continue;
      for (let rest = rivals; rest !== 0; rest &= rest - 1) {
        const rival = grid.shape.cellAt(unit, lowest(rest));
        const listed =
          state && side > 0 && grid.shape.unitOf(rival, 0) === grid.shape.unitOf(cell, 0);
        if (!listed) this.add(markOf(rival, digit), !state);
      }
    }
    this.end[node] = this.size;
  }

  private add(mark: number, state: boolean): void {
    this.targets[this.size++] = state ? on(mark) : off(mark);
  }
}
