import { type CellSet, isSubset } from "../geometry/cell-set.ts";

/**
 * For a technique on one digit: the candidates among which it last found nothing. A hard step changes
 * a digit or two, and the others need not be searched again.
 */
export class BarrenDigits {
  private readonly known: (CellSet | undefined)[] = [];

  has(digit: number, candidates: CellSet): boolean {
    const known = this.known[digit];
    return known !== undefined && isSubset(known, candidates) && isSubset(candidates, known);
  }

  add(digit: number, candidates: CellSet): void {
    this.known[digit] = candidates;
  }
}
