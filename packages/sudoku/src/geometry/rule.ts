// What a rule beyond rows, columns and boxes must provide. The rules themselves are in ../rules.
import type { Figure, Path } from "./figures.ts";

export type UnitKind = "row" | "column" | "box";
export type AreaKind = UnitKind | "region" | "diagonal" | "cage";

/** Cells whose digits differ. Areas of the kind `region` take the place of the boxes. */
export interface Area {
  kind: AreaKind;
  cells: number[];
  /** What its digits add up to. An area without a sum is a unit: it holds every digit. */
  sum?: number;
}

/** One way to make a puzzle look different. */
export interface Turn {
  /** Where each cell goes. */
  targets: readonly number[];
  /** Whether 1 swaps with the highest digit, 2 with the next, and so on. */
  reversed: boolean;
}

type Pen = Omit<Path, "d">;

/** How paper, the app's board or a thumbnail wants rules drawn. What has no pen is left out. */
export interface Pens {
  shade?: Pen;
  guide?: Pen;
  wall?: Pen;
  outline?: Pen;
  /** The colour of small figures, such as a sum. */
  label?: string;
}

/** What the solver's kernel can be told. */
export interface KernelInput {
  /** Each cell's region, in place of its box. */
  setRegions(regions: readonly number[]): void;
  /** A puzzle may add up to five. */
  addUnit(cells: readonly number[]): void;
  addCage(cells: readonly number[], sum: number): void;
}

/** The key of a text below `sudoku.cell`, and its values. */
export type Phrase = [key: string, values?: Record<string, string | number>];

/** One rule of one puzzle. Only `check` may be called before the data is known to be well formed. */
export abstract class Rule<Data = unknown> {
  protected readonly data: Data;
  protected readonly size: number;

  constructor(data: Data, size: number) {
    this.data = data;
    this.size = size;
  }

  /** Its field in a `Variant`, and a copy of what stands there. */
  abstract readonly name: string;
  abstract field(): Data;
  /** Throws `InvalidVariantError` if the data is malformed. */
  abstract check(): void;
  /** Whether it asks nothing, as with an empty list of cages. A puzzle leaves such a rule out. */
  abstract isIdle(): boolean;
  /** The filled cells that break it other than by repeating a digit within an area. */
  abstract brokenAt(digits: readonly number[]): number[];

  /** Its one spelling in a puzzle's text, after its letter. */
  abstract write(): string;

  /** What a disguise must keep: lines that mirror each other, or the digits' order but for reversing. */
  abstract readonly keeps: { mirroredLines: boolean; digitOrder: boolean };
  abstract turned(turn: Turn): Rule<Data>;
  /** Tells its areas from other rules' in `canonical`, whose results depend on it. */
  abstract readonly tag: number;

  /** In a space where a cell is 1 wide. */
  abstract draw(pens: Pens): Figure[];
  /** What the drawing shows of one cell, for a screen reader. */
  abstract phrasesAt(cell: number): Phrase[];

  /** Every general technique, chains included, reasons with these. */
  abstract areas(): Area[];

  abstract giveTo(kernel: KernelInput): void;
}

/** A rule's class. */
export interface RuleKind<Data> {
  new (data: Data, size: number): Rule<Data>;
  /** What it begins with in a puzzle's text. */
  readonly letter: string;
  /** The reverse of `write`. It takes the text on trust. */
  read(text: string): Data;
  /** The techniques that it adds to the general ones. Each needs a row in ../techniques/rules/table.ts. */
  readonly techniques: readonly string[];
}
