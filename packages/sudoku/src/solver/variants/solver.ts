import { boxesOf, type Variant } from "../../puzzle/sudoku.ts";
import { type Cells, readVariant } from "../../puzzle/variant.ts";
import { type Kernel, STALLED } from "./kernel.ts";

export interface SearchOptions {
  /** How many checks of a rule the search may make: 10 to 30 million a second. */
  effort?: number;
}

const DEFAULT_EFFORT = 60_000_000;
const MOST = 2 ** 31 - 1;

/** The search ran out of effort, so it is not known how many solutions the puzzle has. */
export class SearchLimitError extends Error {
  override readonly name = "SearchLimitError";

  constructor() {
    super("The search reached its limit of work before it could settle this puzzle");
  }
}

/** Hands puzzles to a kernel. */
export class Solver {
  private readonly kernel: Kernel;
  private readonly cells: Cells;
  private readonly sums: Uint16Array;
  private readonly solutions: Uint8Array;
  /** The size whose boxes the kernel has laid out, negative with diagonals; or 0. */
  private laidOut = 0;

  constructor(kernel: Kernel) {
    const { buffer } = kernel.memory;
    this.kernel = kernel;
    this.cells = {
      values: new Uint8Array(buffer, kernel.GIVENS.value, 256),
      regions: new Uint8Array(buffer, kernel.REGIONS.value, 256),
      cages: new Uint16Array(buffer, kernel.CAGE_OF.value, 256),
    };
    this.sums = new Uint16Array(buffer, kernel.CAGE_SUMS.value, 256);
    this.solutions = new Uint8Array(buffer, kernel.SOLUTIONS.value, 512);
  }

  /** `STALLED` if the effort runs out. */
  tryCount(variant: Variant, limit: number, effort: number): number {
    readVariant(variant, this.cells);
    const { size, regions, diagonals = false, cages = [] } = variant;
    const layout = regions ? 0 : diagonals ? -size : size;
    if (regions || layout !== this.laidOut) {
      if (!regions) this.cells.regions.set(boxesOf(size));
      this.kernel.shape(size, diagonals);
      this.laidOut = layout;
    }
    for (let cage = 0; cage < cages.length; cage++) this.sums[cage] = cages[cage]!.sum;
    if (limit === 0) return 0;
    return this.kernel.count(cages.length, Math.min(limit, MOST), Math.min(effort, MOST));
  }

  count(variant: Variant, limit: number, { effort = DEFAULT_EFFORT }: SearchOptions = {}): number {
    if (!(limit >= 0 && (Number.isInteger(limit) || limit === Infinity))) {
      throw new RangeError(`The limit is a whole number, not ${limit}`);
    }
    if (!(effort > 0)) throw new RangeError(`The effort is a positive number, not ${effort}`);
    const count = this.tryCount(variant, limit, effort);
    if (count === STALLED) throw new SearchLimitError();
    return count;
  }

  /** The first or second solution that the latest count found. */
  solution(index: number, size: number): string {
    return String.fromCharCode(...this.solutions.subarray(index * 256, index * 256 + size * size));
  }
}
