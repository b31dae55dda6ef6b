// Hands puzzles of any size and rules to the general kernel.
import { boxesOf } from "../../geometry/cells.ts";
import type { KernelInput, Reader, Relation } from "../../geometry/rule.ts";
import { readGivens, type Sudoku } from "../../puzzle/sudoku.ts";
import { MAX_COUNT } from "../wasm.ts";
import type { Kernel } from "./kernel.ts";
import { between, choice, holding, near, sandwich, sum } from "./readers.ts";
import { PAIR, type Table, tableOf, tooLarge } from "./tables.ts";

/** The kernel's room for further units. Any more are given to it as pairs. */
const MOST_UNITS = 5;
const differ: Relation = (a, b) => a !== b;

export class GeneralSolver implements KernelInput {
  private readonly kernel: Kernel;
  private readonly givens: Uint8Array;
  private readonly regions: Uint8Array;
  private readonly units: Uint8Array;
  private readonly cageOf: Uint16Array;
  private readonly sums: Uint16Array;
  private readonly solutions: Uint8Array;
  private readonly clues: Int32Array;
  private readonly clueCells: Uint8Array;
  private readonly tables: Uint16Array;
  /** Where each table of this puzzle starts, as clues that are alike share one. */
  private readonly starts = new Map<Table, number>();
  private size = 0;
  private clueCount = 0;
  private cellsUsed = 0;
  private wordsUsed = 0;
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
    this.clues = new Int32Array(buffer, kernel.CLUES.value, 4 * kernel.MOST_LINKS.value);
    this.clueCells = new Uint8Array(buffer, kernel.CLUE_CELLS.value, kernel.MOST_LINKS.value);
    this.tables = new Uint16Array(buffer, kernel.TABLES.value, kernel.TABLE_BYTES.value / 2);
  }

  setRegions(regions: readonly number[]): void {
    for (let cell = 0; cell < regions.length; cell++) this.regions[cell] = regions[cell]!;
    this.hasRegions = true;
  }

  addDifferent(cells: readonly number[]): void {
    if (cells.length === this.size && this.unitCount < MOST_UNITS) return this.addUnit(cells);
    for (let i = 1; i < cells.length; i++) {
      for (let j = 0; j < i; j++) this.addPair(cells[j]!, cells[i]!, differ);
    }
  }

  private addUnit(cells: readonly number[]): void {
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

  addPair(first: number, second: number, allows: Relation): void {
    const table = tableOf(allows, this.size);
    this.addClue([first, second], table, first === second ? PAIR : table.form);
  }

  addSequence(cells: readonly number[], read: Reader): void {
    if (cells.length > 256) throw tooLarge();
    if (cells.length > 0) this.addClue(cells, tableOf(read, this.size, cells.length));
  }

  addPeers(first: number, second: number): void {
    this.addPair(first, second, differ);
  }

  addChoice(cell: number, digits: readonly number[]): void {
    this.addSequence([cell], choice(...digits));
  }

  addSum(cells: readonly number[], total: number, against: readonly number[] = []): void {
    this.addSequence([...against, ...cells], sum(total, against.length));
  }

  addEqualSums(lists: readonly (readonly number[])[]): void {
    lists.forEach((list, at) => lists.slice(0, at).forEach((other) => this.addSum(list, 0, other)));
  }

  addRun(cells: readonly number[]): void {
    const allows = near(cells.length);
    cells.forEach((cell, at) => cells.slice(0, at).forEach((to) => this.addPair(to, cell, allows)));
  }

  addBetween(first: number, last: number, inner: readonly number[]): void {
    this.addSequence([first, last, ...inner], between);
  }

  addSandwich(cells: readonly number[], total: number): void {
    this.addSequence(cells, sandwich(total, this.size));
  }

  addHolding(cells: readonly number[], digits: readonly number[]): void {
    this.addSequence(cells, holding(...digits));
  }

  private addClue(cells: readonly number[], table: Table, form = table.form): void {
    const { clues, clueCells, starts, tables } = this;
    if (this.cellsUsed + cells.length > clueCells.length) throw tooLarge();
    const at = 4 * this.clueCount++;
    if (!starts.has(table)) {
      if (this.wordsUsed + table.words.length > tables.length) throw tooLarge();
      starts.set(table, this.wordsUsed);
      tables.set(table.words, this.wordsUsed);
      this.wordsUsed += table.words.length;
    }
    clues[at] = 2 * starts.get(table)!;
    clues[at + 1] = this.cellsUsed;
    clues[at + 2] = cells.length;
    clues[at + 3] = form;
    for (let i = 0; i < cells.length; i++) clueCells[this.cellsUsed++] = cells[i]!;
  }

  /** Counts to a limit of at least 1. `STALLED` if the effort runs out. */
  count(sudoku: Sudoku, limit: number, effort: number): number {
    const { size, rules } = sudoku;
    readGivens(sudoku, this.givens);
    if (this.cageCount > 0) this.cageOf.fill(0);
    if (this.clueCount > 0) this.starts.clear();
    this.unitCount = this.cageCount = this.clueCount = this.cellsUsed = this.wordsUsed = 0;
    this.size = size;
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
      this.clueCount,
      Math.min(limit, MAX_COUNT),
      Math.min(effort, MAX_COUNT),
    );
  }

  /** The first or second solution that the latest count found. */
  solution(index: number, size: number): string {
    return String.fromCharCode(...this.solutions.subarray(index * 256, index * 256 + size * size));
  }
}
