// Hands puzzles of any size and rules to the general kernel.
import { boxesOf, upTo } from "../../geometry/cells.ts";
import { maskOf } from "../../geometry/digits.ts";
import type { KernelInput, Reader, Relation } from "../../geometry/rule.ts";
import { readGivens, type Sudoku } from "../../puzzle/sudoku.ts";
import { type Address, MAX_COUNT } from "../wasm.ts";
import * as forms from "./forms.ts";
import type { Kernel } from "./kernel.ts";
import { sandwichOf, type Table, tableOf, tooLarge } from "./tables.ts";

/** The kernel's room for further units. Any more are clues to it. */
const MOST_UNITS = 5;
const MOST_COMPARED = 3;

/** A mask for each cell, whose lowest bit is the digit 1. */
export interface KnownDigits {
  possible: Uint16Array;
  refuted: Uint16Array;
}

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
    if (cells.length === this.size && this.unitCount < MOST_UNITS) this.addUnit(cells);
    else if (cells.length > 1) this.addClue(forms.DIFFERENT, 0, cells);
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

  addPeers(first: number, second: number): void {
    this.addTwo(forms.PEERS, 0, first, second);
  }

  addPair(first: number, second: number, allows: Relation): void {
    if (first === second) {
      const digits = upTo(this.size + 1).filter((digit) => digit && allows(digit, digit));
      return this.addChoice(first, digits);
    }
    const table = tableOf(allows, this.size);
    this.addTwo(table.form, this.startOf(table), first, second);
  }

  addSequence(cells: readonly number[], read: Reader): void {
    if (cells.length > 256) throw tooLarge();
    if (cells.length === 0) return;
    this.addClue(forms.SEQUENCE, this.startOf(tableOf(read, this.size, cells.length)), cells);
  }

  addChoice(cell: number, digits: readonly number[]): void {
    this.addClue(forms.CHOICE, maskOf(digits) >> 1, [cell]);
  }

  addSum(cells: readonly number[], total: number, against: readonly number[] = []): void {
    this.addClue(forms.SUM, (total << 10) | against.length, [...against, ...cells]);
  }

  /** Each is set against a few before it, and the shortest come first, as they say most. */
  addEqualSums(lists: readonly (readonly number[])[]): void {
    const sorted = [...lists].sort((a, b) => a.length - b.length);
    sorted.forEach((list, at) => {
      for (const other of sorted.slice(0, Math.min(at, MOST_COMPARED))) this.addSum(list, 0, other);
    });
  }

  addRun(cells: readonly number[]): void {
    if (cells.length > 1) this.addClue(forms.RUN, 0, cells);
  }

  addBetween(first: number, last: number, inner: readonly number[]): void {
    if (inner.length > 0) this.addClue(forms.BETWEEN, 0, [first, last, ...inner]);
  }

  addSandwich(cells: readonly number[], total: number): void {
    if (this.size > 9) this.addSequence(cells, sandwichOf(total, this.size));
    else this.addClue(forms.SANDWICH, total, cells);
  }

  addHolding(cells: readonly number[], digits: readonly number[]): void {
    const listed = digits.reduce((earlier, digit) => (earlier << 5) | digit, 0);
    this.addClue(forms.HOLDING, listed, cells);
  }

  /** In bytes. A table is copied into the kernel for its first clue. */
  private startOf(table: Table): number {
    const { starts, tables, wordsUsed } = this;
    const known = starts.get(table);
    if (known !== undefined) return known;
    if (wordsUsed + table.words.length > tables.length) throw tooLarge();
    starts.set(table, 2 * wordsUsed);
    tables.set(table.words, wordsUsed);
    this.wordsUsed += table.words.length;
    return 2 * wordsUsed;
  }

  /** Gives the place for the clue's cells. */
  private beginClue(form: number, value: number, length: number): number {
    const { clues, cellsUsed } = this;
    if (cellsUsed + length > this.clueCells.length) throw tooLarge();
    const at = 4 * this.clueCount++;
    clues[at] = value;
    clues[at + 1] = cellsUsed;
    clues[at + 2] = length;
    clues[at + 3] = form;
    this.cellsUsed += length;
    return cellsUsed;
  }

  private addTwo(form: number, value: number, first: number, second: number): void {
    const at = this.beginClue(form, value, 2);
    this.clueCells[at] = first;
    this.clueCells[at + 1] = second;
  }

  private addClue(form: number, value: number, cells: readonly number[]): void {
    const at = this.beginClue(form, value, cells.length);
    for (let i = 0; i < cells.length; i++) this.clueCells[at + i] = cells[i]!;
  }

  private write(sudoku: Sudoku): void {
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
  }

  /** Counts to a limit of at least 1. `STALLED` if the effort runs out. */
  count(sudoku: Sudoku, limit: number, effort: number): number {
    this.write(sudoku);
    return this.kernel.count(
      this.cageCount,
      this.clueCount,
      Math.min(limit, MAX_COUNT),
      Math.min(effort, MAX_COUNT),
    );
  }

  /** Adds to what is `known` of each cell's digits. Whether none is left in doubt. */
  findPossible(sudoku: Sudoku, known: KnownDigits, effort: number): boolean {
    const { kernel } = this;
    const masksAt = ({ value }: Address) =>
      new Uint16Array(kernel.memory.buffer, value, known.possible.length);
    const [possible, refuted] = [masksAt(kernel.POSSIBLE), masksAt(kernel.REFUTED)];
    this.write(sudoku);
    possible.set(known.possible);
    refuted.set(known.refuted);
    const isDone = kernel.findPossible(this.cageCount, this.clueCount, Math.min(effort, MAX_COUNT));
    known.possible.set(possible);
    known.refuted.set(refuted);
    return Boolean(isDone);
  }

  /** The first or second solution that the latest count found. */
  solution(index: number, size: number): string {
    return String.fromCharCode(...this.solutions.subarray(index * 256, index * 256 + size * size));
  }
}
