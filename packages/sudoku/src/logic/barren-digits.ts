// For a technique on one digit: the digits for which it has found nothing, and that have not changed
// since. A hard step changes a digit or two, and the others need not be searched again.
import { lowest } from "../geometry/bits.ts";
import type { Grid } from "./grid.ts";

export class BarrenDigits {
  private readonly stamps = new Float64Array(17);

  /** The digits that are worth searching, as a mask. */
  freshIn(grid: Grid): number {
    const stamps = grid.stamps();
    let fresh = 0;
    for (let digit = 1; digit <= grid.shape.size; digit++) {
      fresh |= +(stamps[digit] !== this.stamps[digit] && grid.unplaced[digit] !== 0) << digit;
    }
    return fresh;
  }

  add(grid: Grid, digits: number): void {
    const stamps = grid.stamps();
    for (let rest = digits; rest !== 0; rest &= rest - 1)
      this.stamps[lowest(rest)] = stamps[lowest(rest)]!;
  }
}
