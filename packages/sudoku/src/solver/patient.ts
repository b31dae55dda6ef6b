import { boxOf, CELLS, columnOf, rowOf } from "../geometry/cells.ts";

// A candidate is cell * 9 + digit - 1. A rule says that exactly one of nine candidates is true:
// there is one for each cell, and one for each digit in each row, column and box.
const CANDIDATES = 729;
const RULES = 324;
const FIRST_RESTART = 100;

/**
 * A slow search that learns where it keeps failing, for the grids that stall the fast one.
 *
 * Those have few givens and a contradiction in one corner, which a fixed order of guesses meets
 * again under every filling of the rest. Here a rule gains weight whenever it fails, and heavy
 * rules are guessed first, so the search moves into that corner and exhausts it.
 */
export class PatientSearch {
  private readonly rulesOf: number[][] = [];
  private readonly candidatesOf: number[][] = Array.from({ length: RULES }, () => []);
  private readonly alive = new Uint8Array(CANDIDATES).fill(1);
  /** How many of each rule's candidates are alive. */
  private readonly size = new Uint8Array(RULES).fill(9);
  private readonly met = new Uint8Array(RULES);
  private readonly weight = new Float64Array(RULES).fill(1);
  private readonly grid = new Uint8Array(CELLS);
  private failuresLeft = 0;
  private found = 0;

  constructor() {
    for (let candidate = 0; candidate < CANDIDATES; candidate++) {
      const cell = Math.floor(candidate / 9);
      const units = [rowOf(cell), 9 + columnOf(cell), 18 + boxOf(cell)];
      const rules = [cell, ...units.map((unit) => CELLS + unit * 9 + (candidate % 9))];
      this.rulesOf.push(rules);
      for (const rule of rules) this.candidatesOf[rule]!.push(candidate);
    }
  }

  /** Counts up to `limit`, and writes the solutions that fit in `out` as characters. Use it once. */
  count(values: Uint8Array, limit: number, out: Uint8Array): number {
    for (const [cell, value] of values.entries()) {
      if (value === 0) continue;
      if (!this.alive[cell * 9 + value - 1]) return 0;
      this.take(cell * 9 + value - 1);
    }
    // Starting afresh lets what was learned decide the first guesses too.
    for (let failures = FIRST_RESTART; ; failures *= 1.5) {
      this.failuresLeft = failures;
      this.found = 0;
      this.search(limit, out);
      if (this.found >= limit || this.failuresLeft > 0) return this.found;
    }
  }

  private search(limit: number, out: Uint8Array): void {
    const rule = this.mostPressingRule();
    if (rule < 0) {
      if (this.found * CELLS < out.length) out.set(this.grid, this.found * CELLS);
      this.found++;
      this.failuresLeft += 2;
      return;
    }
    if (this.size[rule] === 0) {
      this.weight[rule]!++;
      this.failuresLeft--;
    }
    for (const candidate of this.candidatesOf[rule]!) {
      if (this.found >= limit || this.failuresLeft <= 0) return;
      if (!this.alive[candidate]) continue;
      const struck = this.take(candidate);
      this.search(limit, out);
      this.undo(candidate, struck);
    }
  }

  /** A rule that leaves no choice, or else the one with the fewest candidates for its weight. */
  private mostPressingRule(): number {
    let best = -1;
    let least = Infinity;
    for (let rule = 0; rule < RULES; rule++) {
      if (this.met[rule]) continue;
      const size = this.size[rule]!;
      if (size === 0) return rule;
      const cost = (size - 1) / this.weight[rule]!;
      if (cost < least) [best, least] = [rule, cost];
    }
    return best;
  }

  /** Makes a candidate true, and returns those that it struck out, itself included. */
  private take(candidate: number): number[] {
    this.grid[Math.floor(candidate / 9)] = 49 + (candidate % 9);
    const struck: number[] = [];
    for (const rule of this.rulesOf[candidate]!) {
      this.met[rule] = 1;
      for (const rival of this.candidatesOf[rule]!) {
        if (!this.alive[rival]) continue;
        this.alive[rival] = 0;
        for (const other of this.rulesOf[rival]!) this.size[other]!--;
        struck.push(rival);
      }
    }
    return struck;
  }

  private undo(candidate: number, struck: number[]): void {
    for (const rule of this.rulesOf[candidate]!) this.met[rule] = 0;
    for (const rival of struck) {
      this.alive[rival] = 1;
      for (const rule of this.rulesOf[rival]!) this.size[rule]!++;
    }
  }
}
