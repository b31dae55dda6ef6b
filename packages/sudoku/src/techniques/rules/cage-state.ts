import { lowest, membersOf } from "../../geometry/bits.ts";
import type { Grid } from "../../logic/grid.ts";
import type { Cage } from "../../rules/cages.ts";
import { combinationMasks } from "../../rules/combinations.ts";

/** Whether each cell can be given its own one of `digits`, by Kuhn's method of moving others aside. */
function canPlace(cells: readonly number[], digits: number): boolean {
  const holder: number[] = [];
  let tried = 0;
  function seat(index: number): boolean {
    for (let rest; (rest = cells[index]! & digits & ~tried);) {
      const digit = lowest(rest);
      tried |= 1 << digit;
      if (holder[digit] !== undefined && !seat(holder[digit])) continue;
      holder[digit] = index;
      return true;
    }
    return false;
  }
  return cells.every((_, index) => ((tried = 0), seat(index)));
}

/** What is left of a cage in one position. Sets of digits are masks. */
export class CageState {
  /** The cage's number among the shape's areas. */
  readonly unit: number;
  readonly total: number;
  readonly empty: number[];
  /** What the empty cells must add up to. */
  readonly sum: number;
  /** The sets of digits that make that sum without repeating one of the cage's. */
  readonly bySum: readonly number[];
  private readonly candidates: number[];
  private fits?: number[];
  private room?: number[];

  constructor(grid: Grid, { sum, cells }: Cage, unit: number) {
    const placed = cells.reduce((mask, cell) => mask | (1 << grid.values[cell]!), 0);
    this.unit = unit;
    this.total = sum;
    this.empty = cells.filter((cell) => grid.values[cell] === 0);
    this.sum = cells.reduce((rest, cell) => rest - grid.values[cell]!, sum);
    this.candidates = this.empty.map((cell) => grid.digits[cell]!);
    const all = combinationMasks(grid.shape.size, this.empty.length, this.sum);
    this.bySum = all.filter((digits) => (digits & placed) === 0);
  }

  isStillSo(grid: Grid): boolean {
    for (let i = 0; i < this.empty.length; i++)
      if (grid.digits[this.empty[i]!] !== this.candidates[i]) return false;
    return true;
  }

  /** Those of `bySum` that the cells' candidates have room for. */
  get fitting(): number[] {
    return (this.fits ??= this.bySum.filter((digits) => canPlace(this.candidates, digits)));
  }

  /** For each empty cell, the candidates that some fitting combination can put there. */
  get supported(): number[] {
    return (this.room ??= this.supportedBy(this.fitting));
  }

  supportedBy(combinations: readonly number[]): number[] {
    return this.candidates.map((own, index) => {
      const others = this.candidates.filter((_, other) => other !== index);
      let supported = 0;
      for (const digits of combinations) {
        for (const digit of membersOf(own & digits & ~supported)) {
          if (canPlace(others, digits & ~(1 << digit))) supported |= 1 << digit;
        }
      }
      return supported;
    });
  }
}

/** Most steps touch few cages, so what was worked out for the others is kept. */
const known = /* @__PURE__ */ new WeakMap<Grid, CageState[]>();

/** The cages that have an empty cell. The grid must only ever have moved forward. */
export function openCages(grid: Grid): CageState[] {
  const before = known.get(grid);
  const { shape } = grid;
  const states = shape.cages.map((cage, index) =>
    before?.[index]!.isStillSo(grid)
      ? before[index]!
      : new CageState(grid, cage, shape.units.length + index),
  );
  known.set(grid, states);
  return states.filter(({ empty }) => empty.length > 0);
}
