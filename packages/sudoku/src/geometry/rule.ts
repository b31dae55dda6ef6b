// What a rule beyond rows, columns and boxes must provide. The rules themselves are in ../rules.
import type { Figure, Path } from "./figures.ts";

export type UnitKind = "row" | "column" | "box";
export type AreaKind =
  UnitKind | "region" | "diagonal" | "cage" | "group" | "thermo" | "renban" | "knight" | "king";

/** Cells whose digits differ. Areas of the kind `region` take the place of the boxes. */
export interface Area {
  kind: AreaKind;
  cells: number[];
  /** What its digits add up to. An area with no sum and a cell for each digit is a unit. */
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

/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly number[];

/** How paper or a screen shows what a setter draws. */
export interface Inks {
  /** Makes one colour of the two that suit a light and a dark ground. */
  paint(onLight: Rgb, onDark: Rgb): string;
  /** The thinnest line that shows, in cells. */
  thinnest: number;
  /** For a picture that is too small to read. */
  wordless?: boolean;
}

/** What a rule's drawing takes up, in cells. */
export interface Room {
  /** Outside the grid: left, top, right and bottom. */
  margins?: readonly number[];
  /** Within each cell, where notes must not stand: at the top, the sides and the bottom. */
  notes?: readonly number[];
}

/** How paper, the app's board or a thumbnail wants rules drawn. What has no pen is left out. */
export interface Pens {
  shade?: Pen;
  guide?: Pen;
  wall?: Pen;
  outline?: Pen;
  /** The colour of small figures, such as a sum. */
  label?: string;
  /** Their size in hundredths of a cell, where 25 would be too small to read. */
  labelSize?: number;
  /** For the clues that lie under the grid's lines, and for those over them. */
  under?: Inks;
  over?: Inks;
}

/** Whether two cells may hold these digits. */
export type Relation = (first: number, second: number) => boolean;

/**
 * Reads a sequence's digits in turn, with a number for all that it must remember, which starts as 0.
 * It gives the next such state, or null to refuse the digit. Any state after the last digit is good.
 */
export type Reader = (state: number, digit: number, place: number, length: number) => number | null;

/** What the solver's kernel can be told. Each relation and reader is tabulated once, so keep and reuse them. */
export interface KernelInput {
  /** Each cell's region, in place of its box. */
  setRegions(regions: readonly number[]): void;
  addDifferent(cells: readonly number[]): void;
  /** No cell may be in two. */
  addCage(cells: readonly number[], sum: number): void;
  addPair(first: number, second: number, allows: Relation): void;
  addSequence(cells: readonly number[], read: Reader): void;
  /** The two cells differ. */
  addPeers(first: number, second: number): void;
  /** The cell holds one of these digits. */
  addChoice(cell: number, digits: readonly number[]): void;
  /** The cells add up to the total and the cells `against` them. A cell counts as often as it is listed. */
  addSum(cells: readonly number[], total: number, against?: readonly number[]): void;
  /** All the lists have one sum. */
  addEqualSums(lists: readonly (readonly number[])[]): void;
  /** The cells hold consecutive digits, in any order. */
  addRun(cells: readonly number[]): void;
  /** The inner cells lie strictly between the two ends. */
  addBetween(first: number, last: number, inner: readonly number[]): void;
  /** In a row or column, the digits between 1 and the highest make the total. */
  addSandwich(cells: readonly number[], total: number): void;
  /** The cells hold each digit at least as often as it is listed. */
  addHolding(cells: readonly number[], digits: readonly number[]): void;
}

/** What disguises and `canonical` must keep, from the least to the most. */
export interface Keeps {
  /**
   * `areas`: the rule is no more than its areas, so lines may move in any order.
   * `mirrors`: the same, if lines that mirror each other go on doing so.
   * `neighbours`: the grid may only be turned and mirrored. `places`: not even that.
   */
  cells: "areas" | "mirrors" | "neighbours" | "places";
  /** `nothing`: digits may be relabelled. `order`: they may only be reversed. `values`: not even that. */
  digits: "nothing" | "order" | "values";
}

/** The key of a text, which is below `sudoku.cell` unless it has a dot, and its values. */
export type Phrase = [key: string, values?: Record<string, string | number>];

export interface Words {
  title?: string;
  author?: string;
  /** The rules in the setter's words. */
  text?: string;
}

/** One rule of one puzzle. Only `check` may be called before the data is known to be well formed. */
export abstract class Rule<Data = unknown> {
  protected readonly data: Data;
  protected readonly size: number;
  /** The puzzle's, for a rule that asks which cells share one. */
  protected readonly regions: string | undefined;

  constructor(data: Data, size: number, regions?: string) {
    this.data = data;
    this.size = size;
    this.regions = regions;
  }

  /** Only a rule that the engine lacks has this. */
  get drawnOnly(): { solution?: string } | undefined {
    return undefined;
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

  abstract readonly keeps: Keeps;
  abstract turned(turn: Turn): Rule<Data>;

  /** In a space where a cell is 1 wide. */
  abstract draw(pens: Pens): Figure[];
  room(): Room {
    return {};
  }
  /** What the drawing shows of one cell, for a screen reader. */
  abstract phrasesAt(cell: number): Phrase[];

  /** Every general technique, chains included, reasons with these. */
  abstract areas(): Area[];

  abstract giveTo(kernel: KernelInput): void;
}

/** A rule's class. */
export interface RuleKind<Data> {
  new (data: Data, size: number, regions?: string): Rule<Data>;
  /** The reverse of `write`. It takes the text on trust. */
  read(text: string): Data;
  /** The techniques that it adds to the general ones. Each needs a row in ../techniques/rules/table.ts. */
  readonly techniques: readonly string[];
}
