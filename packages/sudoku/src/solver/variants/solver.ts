// Hands puzzles of any size and rules to the general kernel.
import { boxesOf } from "../../geometry/cells.ts";
import type { KernelInput } from "../../geometry/rule.ts";
import { readGivens, type Sudoku } from "../../puzzle/sudoku.ts";
import { MAX_COUNT } from "../wasm.ts";
import type { Kernel } from "./kernel.ts";

export class GeneralSolver implements KernelInput {
  private readonly kernel: Kernel;
  private readonly givens: Uint8Array;
  private readonly regions: Uint8Array;
  private readonly units: Uint8Array;
  private readonly cageOf: Uint16Array;
  private readonly sums: Uint16Array;
  private readonly solutions: Uint8Array;
  private hasRegions = false;
  private unitCount = 0;
  private cageCount = 0;
  /** The size whose boxes the kernel has laid out, or 0; and with how many further units. */
  private laidOutSize = 0;
  private laidOutUnits = 0;

  constructor(kernel: Kernel) {
    const { buffer } = kernel.memory;
    this.kernel = kernel;
    this.givens = new Uint8Array(buffer, kernel.GIVENS.value, 256);
    this.regions = new Uint8Array(buffer, kernel.REGIONS.value, 256);
    this.units = new Uint8Array(buffer, kernel.FURTHER_UNITS.value, 256);
    this.cageOf = new Uint16Array(buffer, kernel.CAGE_OF.value, 256);
    this.sums = new Uint16Array(buffer, kernel.CAGE_SUMS.value, 256);
    this.solutions = new Uint8Array(buffer, kernel.SOLUTIONS.value, 512);
  }

  setRegions(regions: readonly number[]): void {
    for (let cell = 0; cell < regions.length; cell++) this.regions[cell] = regions[cell]!;
    this.hasRegions = true;
  }

  addUnit(cells: readonly number[]): void {
    const start = 16 * this.unitCount++;
    for (let i = 0; i < cells.length; i++) {
      if (this.units[start + i] !== cells[i]) this.laidOutSize = 0;
      this.units[start + i] = cells[i]!;
    }
  }

  addCage(cells: readonly number[], sum: number): void {
    this.sums[this.cageCount++] = sum;
    for (let i = 0; i < cells.length; i++) this.cageOf[cells[i]!] = this.cageCount;
  }

  /** Counts to a limit of at least 1. `STALLED` if the effort runs out. */
  count(sudoku: Sudoku, limit: number, effort: number): number {
    const { size, rules } = sudoku;
    readGivens(sudoku, this.givens);
    if (this.cageCount > 0) this.cageOf.fill(0);
    this.unitCount = this.cageCount = 0;
    this.hasRegions = false;
    for (let i = 0; i < rules.length; i++) rules[i]!.giveTo(this);
    if (this.hasRegions || size !== this.laidOutSize || this.unitCount !== this.laidOutUnits) {
      if (!this.hasRegions) this.regions.set(boxesOf(size));
      this.kernel.shape(size, this.unitCount);
      this.laidOutSize = this.hasRegions ? 0 : size;
      this.laidOutUnits = this.unitCount;
    }
    return this.kernel.count(
      this.cageCount,
      Math.min(limit, MAX_COUNT),
      Math.min(effort, MAX_COUNT),
    );
  }

  /** The first or second solution that the latest count found. */
  solution(index: number, size: number): string {
    return String.fromCharCode(...this.solutions.subarray(index * 256, index * 256 + size * size));
  }
}
