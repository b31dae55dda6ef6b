// The law of leftovers. Three rows hold each digit three times, and so do three regions. So the
// cells of those rows that the regions leave out hold the same digits as those by which they stick out.
import { membersOf } from "../../geometry/bits.ts";
import { perShape } from "../../geometry/shape.ts";
import { type Search, struck } from "./search.ts";
import { runsOfLines, stretchOf } from "./stretches.ts";

const MOST_CELLS = 6;

const leftoversOf = /* @__PURE__ */ perShape((shape) => {
  const regions = [...shape.units.keys()].slice(2 * shape.size, 3 * shape.size);
  return runsOfLines(shape)
    .flatMap((lines) => {
      const { has } = stretchOf(shape, lines);
      const mostlyInside = regions.filter(
        (unit) => 2 * shape.units[unit]!.filter((cell) => has.has(cell)).length > shape.size,
      );
      const cover = stretchOf(shape, mostlyInside);
      const innies = [...has].filter((cell) => !cover.has.has(cell));
      const outies = [...cover.has].filter((cell) => !has.has(cell));
      const useful = mostlyInside.length === lines.length && innies.length <= MOST_CELLS;
      return useful ? { lines, regions: mostlyInside, innies, outies } : [];
    })
    .sort((a, b) => a.innies.length - b.innies.length);
});

export const lawOfLeftovers: Search = (grid, take) => {
  const digitsIn = (cells: number[]) =>
    cells.reduce((all, cell) => all | grid.digits[cell]! | (1 << grid.values[cell]!), 0) & ~1;
  for (const { lines, regions, innies, outies } of leftoversOf(grid.shape)) {
    const odd = digitsIn(innies) ^ digitsIn(outies);
    const strikes = odd ? grid.marks([...innies, ...outies], odd) : [];
    if (strikes.length === 0) continue;
    const found = struck("law-of-leftovers", strikes, () => ({
      digits: membersOf(odd),
      units: { base: lines, cover: regions },
      cells: { pattern: innies, helper: outies },
    }));
    if (take(found)) return;
  }
};
