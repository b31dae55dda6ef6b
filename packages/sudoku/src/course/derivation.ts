import { apply, type Finding } from "../logic/finding.ts";
import { Grid } from "../logic/grid.ts";
import type { AnyStep } from "../logic/step.ts";
import type { Tutor } from "./tutor.ts";

/** The step that gives a mark as a single: at once, or with the other singles in one's head. */
function asSingle(tutor: Tutor, known: Grid, mark: number): AnyStep | undefined {
  const grid = known.copy();
  for (let round = 0; round < 2; round++) {
    const singles = new Map<number, Finding>();
    for (const found of tutor.patterns(grid, "singles")) {
      const giving = found.find(({ placement }) => placement === mark);
      if (giving) return tutor.stepOf(giving);
      for (const finding of found) singles.set(finding.placement, finding);
    }
    for (const finding of singles.values()) apply(grid, finding);
  }
  return undefined;
}

/**
 * The hardest step that it takes to know one mark without first filling in other cells, or undefined
 * if nothing short of chains gives it. What is ruled out on the way stays so in `known`, as it would
 * in a player's notes.
 */
export function derive(tutor: Tutor, known: Grid, mark: number): AnyStep | undefined {
  const single = asSingle(tutor, known, mark);
  if (single) return single;
  const grid = known.copy();
  const used: AnyStep[] = [];
  for (let found; (found = usefulIn(tutor, grid, mark));) {
    used.push(tutor.stepOf(found[0]!));
    if (found[0]!.placement === mark) {
      known.copyFrom(grid);
      return tutor.hardest(used);
    }
    for (const finding of found) apply(grid, finding);
  }
  return undefined;
}

/** From the lowest rung that has either: the placement of the mark, or else all its eliminations. */
function usefulIn(tutor: Tutor, grid: Grid, mark: number): Finding[] | undefined {
  for (const found of tutor.patterns(grid)) {
    const giving = found.filter(({ placement }) => placement === mark);
    const useful = giving.length > 0 ? giving : found.filter(({ placement }) => placement === 0);
    if (useful.length > 0) return useful;
  }
  return undefined;
}
