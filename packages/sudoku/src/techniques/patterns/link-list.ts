// One digit's strong links, in flat arrays that are written over for the next digit. Most searches
// find nothing, and an object for each link would cost more than the search itself.
import { ALL_PLACES } from "../../geometry/bits.ts";
import { type CellSet, seeingAll, setOf } from "../../geometry/cell-set.ts";
import type { Grid } from "../../logic/grid.ts";
import { BOX, cellsAt, unitMaskOf } from "../../logic/units.ts";
import { type Split, splitBox, splitLine } from "./link-splits.ts";

/** One cell, or neighbours taken as one. */
export interface End {
  cells: number[];
  /** The units that hold all of its cells, and those that hold any. */
  within: number;
  touches: number;
  /** The cells outside its link's unit that see all of its own. */
  seenBy: CellSet;
}

const MOST = 27 * 4;
const FIELDS = 5;

/** The splits of each set of places, for lines and then for boxes, kept as they are met. */
const splits: (Split[] | undefined)[] = /* @__PURE__ */ new Array(1024);

/** Ends are numbered as they are met, from 1. There are few enough for their fields to stay in the cache. */
const ends: End[] = [];
const endNumbers = /* @__PURE__ */ new Uint16Array(27 * 512);
const endFields = /* @__PURE__ */ new Int32Array(27 * 34 * FIELDS);

function addEnd(unit: number, places: number): number {
  const cells = cellsAt(unit, places);
  const [top, middle, bottom] = setOf(cellsAt(unit, ALL_PLACES));
  const seenBy = seeingAll(cells, [~top, ~middle, ~bottom]);
  const within = cells.reduce((units, cell) => units & unitMaskOf(cell), -1);
  const touches = cells.reduce((units, cell) => units | unitMaskOf(cell), 0);
  const number = ends.push({ cells, within, touches, seenBy });
  endFields.set([within, touches, ...seenBy], number * FIELDS);
  return (endNumbers[unit * 512 + places] = number);
}

/** Link `i` leads from end `i` to end `i ^ 1`, so each is listed in both directions. */
export class LinkList {
  readonly units = new Uint8Array(MOST);
  /** For each end: the other units that hold it whole, and all that it touches. */
  readonly exits = new Int32Array(MOST);
  readonly touches = new Int32Array(MOST);
  /** Links stand in the order of their units. This has each unit's first, and last how many there are. */
  readonly starts = new Uint8Array(28);
  private readonly numbers = new Uint16Array(MOST);
  /** For each end, the three bands of the candidates that see it from outside its unit. */
  private readonly seen = new Int32Array(MOST * 3);

  /** Leaves out a link with an end that sees no other candidate, as that leads nowhere. */
  fill(grid: Grid, digit: number, candidates: CellSet): void {
    let count = 0;
    for (let unit = 0; unit < 27; unit++) {
      const places = grid.placesOf(unit, digit);
      const key = unit >= BOX ? 512 + places : places;
      const own = (splits[key] ??= unit >= BOX ? splitBox(places) : splitLine(places));
      for (let i = 0; i < own.length; i++) {
        const first = this.write(count, unit, own[i]![0], candidates);
        if (first !== 0 && this.write(count + 1, unit, own[i]![1], candidates) !== 0) count += 2;
      }
      this.starts[unit + 1] = count;
    }
  }

  /** Gives 0 if the end sees no candidate. */
  private write(i: number, unit: number, places: number, candidates: CellSet): number {
    const number = endNumbers[unit * 512 + places]! || addEnd(unit, places);
    const at = number * FIELDS;
    this.numbers[i] = number;
    this.units[i] = unit;
    this.exits[i] = endFields[at]! & ~(1 << unit);
    this.touches[i] = endFields[at + 1]!;
    return (
      (this.seen[i * 3] = endFields[at + 2]! & candidates[0]) |
      (this.seen[i * 3 + 1] = endFields[at + 3]! & candidates[1]) |
      (this.seen[i * 3 + 2] = endFields[at + 4]! & candidates[2])
    );
  }

  /** Whether some candidate sees both of two ends. */
  areSeen(a: number, b: number): boolean {
    const { seen } = this;
    const common =
      (seen[a * 3]! & seen[b * 3]!) |
      (seen[a * 3 + 1]! & seen[b * 3 + 1]!) |
      (seen[a * 3 + 2]! & seen[b * 3 + 2]!);
    return common !== 0;
  }

  endAt(i: number): End {
    return ends[this.numbers[i]! - 1]!;
  }
}
