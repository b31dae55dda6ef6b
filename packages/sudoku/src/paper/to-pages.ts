import { type Puzzle, toCells } from "../board/puzzle.ts";
import { lineOf } from "../geometry/digits.ts";
import { textOf, validate } from "../puzzle/sudoku.ts";
import type { Variant } from "../rules/table.ts";
import { planBook } from "./book.ts";
import type { Words } from "./page.ts";
import { lengthOf, paperSizeOf } from "./paper-size.ts";
import { planSheets } from "./sheets.ts";
import { styleOf } from "./style.ts";
import { svgOf } from "./svg.ts";

/** What `generate` returns is one. */
export interface PrintedPuzzle {
  puzzle: Puzzle | Variant;
  solution?: string;
  /** Written above the grid, such as its level. In a book, puzzles with one label form a section. */
  label?: string;
}

export interface PagesOptions {
  title?: string;
  /** `a4` (the default), `a5`, `letter`, or a size such as `6x9` or `148x210mm`. */
  paper?: string;
  perPage?: 1 | 2 | 4 | 6;
  /** Adds each puzzle's `solution` at the back. */
  solutions?: boolean;
  /** Adds a title page, contents and sections. */
  book?: boolean;
  subtitle?: string;
  /** More room at the binding, such as `0.25in`. */
  gutter?: string;
  footer?: boolean;
  largePrint?: boolean;
  /** Whose worksheet it is. An empty name leaves a line to write one on. */
  name?: string;
  /** The few words that pages have of their own, for other languages. */
  words?: Partial<Words>;
}

const textFor = (puzzle: Puzzle | Variant) =>
  typeof puzzle === "object" && puzzle !== null && "givens" in puzzle
    ? textOf(validate(puzzle))
    : lineOf(toCells(puzzle));

/** The pages of a worksheet or a book, each a standalone SVG of the paper's size. */
export function toPages(puzzles: readonly PrintedPuzzle[], options: PagesOptions = {}): string[] {
  const { paper = "a4", gutter = "0", solutions = false, name } = options;
  const style = styleOf({ ...options, paper: paperSizeOf(paper), gutter: lengthOf(gutter) });
  const entries = puzzles.map(({ puzzle, solution, label }) => ({
    puzzle: textFor(puzzle),
    solution,
    label,
  }));
  if (solutions && entries.some(({ solution }) => !solution)) {
    throw new RangeError("To print the solutions, give each puzzle its solution");
  }
  const sections = [...new Set(entries.map(({ label }) => label))].map((label) => ({
    name: label ?? style.title,
    entries: entries.filter((entry) => entry.label === label),
  }));
  const pages = options.book
    ? planBook(sections, style, solutions, options.subtitle)
    : planSheets([{ entries, name }], style, solutions);
  return pages.map((page) => svgOf(page.draw(), style.paper[0], "pt"));
}
