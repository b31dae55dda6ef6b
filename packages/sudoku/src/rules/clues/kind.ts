// What a kind of clue, such as a thermometer, must provide. table.ts lists them all.
import type { Figure } from "../../geometry/figures.ts";
import type { Area, Keeps, KernelInput, Phrase, Relation, Room } from "../../geometry/rule.ts";
import type { Brush } from "./look.ts";

export type ClueName =
  | "thermo"
  | "arrow"
  | "whisper"
  | "renban"
  | "region-sum"
  | "palindrome"
  | "between"
  | "white-dot"
  | "black-dot"
  | "x"
  | "v"
  | "greater"
  | "little-killer"
  | "sandwich"
  | "quadruple"
  | "different"
  | "one-of"
  | "anti-knight"
  | "anti-king"
  | "non-consecutive"
  | "all-dots"
  | "all-xv";

/** One thermometer, dot or other clue of a puzzle. */
export interface Clue {
  rule: ClueName;
  cells?: number[];
  value?: number;
  digits?: number[];
}

/** A clue that is well formed, with nothing left out: a field that its kind does not take is empty, or 0. */
export type WholeClue = Required<Clue>;

/** The puzzle that a clue stands in. */
export interface Setting {
  size: number;
  clues: readonly WholeClue[];
  /** A number that the cells of one box or region share. */
  regionOf(cell: number): number;
}

/**
 * How a clue's cells lie. A `line` runs through two or more, and may come back to one. A `group` has
 * no order. A `diagonal` starts at the edge. `across` is a whole row or column, and `corner` the
 * four cells that meet at a point. A rule that holds `everywhere` has no cells.
 */
export type Form = "line" | "pair" | "group" | "diagonal" | "across" | "corner" | "everywhere";

export type TakePair = (first: number, second: number, allows: Relation) => void;

/** How a kind of clue is seen and heard. look.ts has the shared parts. */
export interface Look {
  /** From the lowest. The wider lies under the narrower, and only a `mark` lies over the grid's lines. */
  layer: "shade" | "tube" | "band" | "line" | "mark";
  /** In hundredths of a cell. */
  draw(brush: Brush, clue: WholeClue, setting: Setting): Figure[];
  /** What a screen reader says of it at one of its cells. */
  phrase(clue: WholeClue, cell: number, setting: Setting): Phrase;
  room?(clue: WholeClue, setting: Setting): Room;
}

/** A clue means all that its `pairs`, `areas` and `giveTo` say. */
export interface ClueKind {
  /** Its capital in a puzzle's text. */
  letter: string;
  form: Form;
  /** Whether it says something else when read backwards. */
  directed?: true;
  /** If it takes a `value`: the least, and what stands in for a missing one. */
  value?: { least: number; usual?: number };
  /** If it takes `digits`: whether one may be listed twice. */
  digits?: { repeat: boolean };

  look: Look;

  /** What it needs of the digits in a disguise. */
  keeps: Keeps["digits"];
  /** Its cells, once 1 has swapped with the highest digit and so on, where they do not stay as they are. */
  reversed?(cells: number[]): number[];

  /** Offers each two cells that it relates. Conflicts, the solver and hints all follow from these. */
  pairs?(clue: WholeClue, setting: Setting, take: TakePair): void;
  /** Cells whose digits it makes differ. Every general technique reasons with these. */
  areas?(clue: WholeClue, setting: Setting): Area[];
  /** Tells the solver whatever else it means. */
  giveTo?(kernel: KernelInput, clue: WholeClue, setting: Setting): void;
  /** The filled cells that break it, beyond what its pairs and areas show. It need not wait for the last digit. */
  brokenAt?(digits: readonly number[], clue: WholeClue, setting: Setting): number[];
}
