// A digit's nine cells must lie in nine rows, columns and boxes. No technique on that digit alone can
// strike a candidate that fits some such layout, and finding those is far quicker than the techniques.
import { lowest } from "../geometry/bits.ts";
import type { CellSet } from "../geometry/cell-set.ts";
import type { Grid } from "./grid.ts";

const STACKS = [0o7, 0o70, 0o700];

/** For each row: the columns that the digit may take, and those of them that no layout has used. */
const open = /* @__PURE__ */ new Int32Array(9);
const unused = /* @__PURE__ */ new Int32Array(9);
/** By the columns taken so far: `stamp` if no layout goes on from there, and one more if some does. */
const outcomes = /* @__PURE__ */ new Float64Array(512);

/** `taken` has the columns of the rows above, and `barred` the boxes of those in the same band. */
function goesOn(row: number, taken: number, barred: number, stamp: number): number {
  let any = 0;
  for (let rest = open[row]! & ~(taken | barred); rest !== 0; rest &= rest - 1) {
    const column = rest & -rest;
    let fits = row === 8 ? 1 : outcomes[taken | column]! - stamp;
    if (fits < 0) {
      const box = row % 3 === 2 ? 0 : barred | STACKS[(lowest(column) / 3) | 0]!;
      fits = goesOn(row + 1, taken | column, box, stamp);
    }
    unused[row]! &= ~(column & -fits);
    any |= fits;
  }
  outcomes[taken] = stamp + any;
  return any;
}

let searches = 0;

function search(grid: Grid, digit: number, misfits: number[]): void {
  let anywhere = 0;
  for (let row = 0; row < 9; row++) anywhere |= unused[row] = grid.placesOf(row, digit);
  for (let band = 0; band < 9; band += 3) {
    // A row that has the digit already may have it wherever column and box have no candidate.
    const inBand = unused[band]! | unused[band + 1]! | unused[band + 2]!;
    const stacks = (inBand | (inBand >> 1) | (inBand >> 2)) & 0o111;
    const settled = 0o777 & ~anywhere & ~(stacks * 7);
    for (let row = band; row < band + 3; row++) open[row] = unused[row]! || settled;
  }
  goesOn(0, 0, 0, (searches += 2));
  for (let row = 0; row < 9; row += 3)
    misfits[row / 3] = unused[row]! | (unused[row + 1]! << 9) | (unused[row + 2]! << 18);
}

const known: { stamp: number; misfits: number[] }[] = [];

/** The digit's candidates that fit no layout; on a grid that is not classic, all of them. */
export function misfitsOf(grid: Grid, digit: number): CellSet {
  if (!grid.shape.isClassic) return grid.cellsWith(digit);
  const own = (known[digit] ??= { stamp: 0, misfits: [0, 0, 0] });
  const stamp = grid.stamps()[digit]!;
  if (own.stamp !== stamp) search(grid, digit, own.misfits);
  own.stamp = stamp;
  return own.misfits;
}

/** Those of some digits that have misfits. */
export function withMisfits(grid: Grid, digits: number): number {
  for (let rest = digits; rest !== 0; rest &= rest - 1) {
    const misfits = misfitsOf(grid, lowest(rest));
    let any = 0;
    for (let word = 0; word < misfits.length; word++) any |= misfits[word]!;
    if (any === 0) digits ^= rest & -rest;
  }
  return digits;
}
