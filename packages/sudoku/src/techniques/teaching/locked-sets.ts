import type { Finding } from "../../logic/finding.ts";
import type { Grid } from "../../logic/grid.ts";
import { nakedSets } from "../patterns/subsets.ts";

/** Naked sets as a person uses them: one that lies in a box and a line clears both at once. */
export function lockedSets(grid: Grid, size: 2 | 3): Finding[] {
  const found = new Map<string, Finding>();
  for (const finding of nakedSets(grid, size)) {
    const pattern = finding.describe();
    const cells = pattern.cells.pattern!;
    const digits = cells.reduce((all, cell) => all | grid.digits[cell]!, 0);
    const strikesIn = (unit: number) =>
      grid.marks(
        grid.shape.units[unit]!.filter((cell) => !cells.includes(cell)),
        digits,
      );
    const base = grid.shape.unitsWith(cells).filter((unit) => strikesIn(unit).length > 0);
    const describe = () => ({ ...pattern, units: { base } });
    found.set(cells.join(), { ...finding, strikes: base.flatMap(strikesIn), describe });
  }
  return [...found.values()];
}
