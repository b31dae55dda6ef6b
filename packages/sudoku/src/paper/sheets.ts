import type { Drawing } from "../geometry/figures.ts";
import type { Style } from "./page.ts";
import {
  type PageEntry,
  gridPage,
  inPages,
  numberedFrom,
  puzzlesPerPage,
  solutionsPerPage,
} from "./puzzle-pages.ts";

/** A page that is drawn when it is asked for, so that a long book need not be in memory. */
export interface PlannedPage {
  /** How many grids it holds. */
  grids: number;
  /** For a page of puzzles, how many it has room for. */
  perPage?: number;
  draw(): Drawing;
}

/** What one person is handed. */
export interface Handout {
  entries: PageEntry[];
  /** An empty name leaves a line to write one on. */
  name?: string;
  rules?: string;
}

/** Each handout on pages of its own, and then all the solutions, so that they can be kept back. */
export function planSheets(handouts: Handout[], style: Style, solutions: boolean): PlannedPage[] {
  const pages: PlannedPage[] = [];
  const add = (entries: Parameters<typeof gridPage>[0], heading: Parameters<typeof gridPage>[2]) =>
    pages.push({
      grids: entries.length,
      perPage: heading.solved ? undefined : heading.perPage,
      draw: () => gridPage(entries, style, heading),
    });
  const isClass = handouts.length > 1;

  for (const { entries, name, rules } of handouts) {
    const numbered = numberedFrom(1, { entries, rules }, style);
    const perPage = puzzlesPerPage(numbered, style, { name, rules });
    inPages(numbered, perPage).forEach((some, index) =>
      add(some, { number: pages.length + 1, folio: index + 1, perPage, name, rules }),
    );
  }
  if (!solutions) return pages;

  const solved = handouts.flatMap(({ entries, name }) =>
    entries.map((entry, index) => ({ ...entry, number: index + 1, label: name || entry.label })),
  );
  const most = solutionsPerPage(solved, style);
  inPages(solved, most).forEach((some, index) => {
    const number = pages.length + 1;
    add(some, {
      number,
      folio: isClass ? index + 1 : number,
      perPage: most,
      solved: true,
      corner: style.words.solutions,
    });
  });
  return pages;
}
