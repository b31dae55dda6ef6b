// Where a digit has two places in a unit, they get opposite colours. Of each cluster so joined,
// all of one colour is true and all of the other false.
import { sizeOf } from "../../geometry/bits.ts";
import { both, type CellSet, cellsIn, either, overlap, setOf } from "../../geometry/cell-set.ts";
import type { Shape } from "../../geometry/shape.ts";
import { type Finding, type Pattern, striking } from "../../logic/finding.ts";
import { type Grid, markOf } from "../../logic/grid.ts";
import type { StepVariant } from "../../logic/step.ts";
import { marksOf } from "../../logic/victims.ts";

interface Colour {
  cells: number[];
  set: CellSet;
  /** The cells that see any of them. */
  seenBy: CellSet;
}

/** A cluster, with one of its colours first. Each is listed both ways round. */
interface Cluster {
  first: Colour;
  second: Colour;
  links: [number, number][];
}

const colourOf = (shape: Shape, cells: number[]): Colour => ({
  cells,
  set: setOf(cells, shape.cellCount),
  seenBy: cells.map((cell) => shape.peerSets[cell]!).reduce(either),
});

function clustersOf(grid: Grid, digit: number): Cluster[] {
  const clusters = [];
  const sides = new Map<number, number>();
  for (const start of cellsIn(grid.cellsWith(digit))) {
    if (sides.has(start)) continue;
    sides.set(start, 0);
    const cells = [start];
    const links: Cluster["links"] = [];
    for (const cell of cells) {
      for (const unit of grid.shape.unitsWith([cell])) {
        if (sizeOf(grid.placesOf(unit, digit)) !== 2) continue;
        const other = grid.shape
          .cellsAt(unit, grid.placesOf(unit, digit))
          .find((one) => one !== cell)!;
        if (sides.has(other)) continue;
        sides.set(other, 1 - sides.get(cell)!);
        cells.push(other);
        links.push([cell, other]);
      }
    }
    if (links.length === 0) continue;
    const [first, second] = [0, 1].map((side) =>
      colourOf(
        grid.shape,
        cells.filter((cell) => sides.get(cell) === side),
      ),
    ) as [Colour, Colour];
    clusters.push({ first, second, links }, { first: second, second: first, links });
  }
  return clusters;
}

function sighting(shape: Shape, cells: number[], others: number[]): [number, number] {
  const pairs = cells.flatMap((cell) => others.map((other): [number, number] => [cell, other]));
  return pairs.find(([cell, other]) => shape.sees(cell, other))!;
}

function drawing(
  shape: Shape,
  variant: StepVariant,
  digit: number,
  [one, other]: [Cluster, Cluster?],
): Pattern {
  const colours = [one.first, one.second, other?.first, other?.second].map((c) => c?.cells ?? []);
  const linkOf = ([from, to]: [number, number], strong: boolean) =>
    [[markOf(from, digit)], [markOf(to, digit)], strong] as const;
  // The colours that the first one sees, which the argument turns on.
  const rivals = variant === "wrap" ? (other ? [2, 3] : [0]) : other ? [2] : [];
  const clashes = rivals.map((rival) => sighting(shape, colours[0]!, colours[rival]!));
  return {
    variant,
    digits: [digit],
    cells: { pattern: colours.flat() },
    marks: Object.fromEntries(colours.map((own, i) => [`colour-${i + 1}`, marksOf(own, digit)])),
    links: [
      ...[...one.links, ...(other?.links ?? [])].map((ends) => linkOf(ends, true)),
      ...clashes.map((ends) => linkOf(ends, false)),
    ],
  };
}

/** The candidates outside the clusters that see both of two colours. */
function trapped(grid: Grid, digit: number, a: Colour, b: Colour, clusters: Cluster[]): number[] {
  const coloured = clusters.flatMap(({ first, second }) => [...first.cells, ...second.cells]);
  return cellsIn(both(both(a.seenBy, b.seenBy), grid.cellsWith(digit))).filter(
    (cell) => !coloured.includes(cell),
  );
}

export function simpleColouring(grid: Grid): Finding[] {
  const found: Finding[] = [];
  for (let digit = 1; digit <= grid.shape.size; digit++) {
    clustersOf(grid, digit).forEach((cluster, index) => {
      const { first, second, links } = cluster;
      const add = (variant: StepVariant, victims: number[]) => {
        const describe = () => drawing(grid.shape, variant, digit, [cluster]);
        if (victims.length > 0)
          found.push(striking("simple-colouring", marksOf(victims, digit), describe));
      };
      if (links.length < 2) return;
      if (overlap(first.set, first.seenBy)) add("wrap", first.cells);
      if (index % 2 === 0) add("trap", trapped(grid, digit, first, second, [cluster]));
    });
  }
  return found;
}

/** Two clusters whose first colours see each other. */
export function multiColouring(grid: Grid): Finding[] {
  const found: Finding[] = [];
  for (let digit = 1; digit <= grid.shape.size; digit++) {
    const clusters = clustersOf(grid, digit);
    for (const one of clusters) {
      for (const other of clusters) {
        if (one.links === other.links || !overlap(one.first.seenBy, other.first.set)) continue;
        const add = (variant: StepVariant, victims: number[]) => {
          const describe = () => drawing(grid.shape, variant, digit, [one, other]);
          if (victims.length > 0)
            found.push(striking("multi-colouring", marksOf(victims, digit), describe));
        };
        if (overlap(one.first.seenBy, other.second.set) && isFirstWay(other))
          add("wrap", one.first.cells);
        if (one.links[0]![0] < other.links[0]![0])
          add("trap", trapped(grid, digit, one.second, other.second, [one, other]));
      }
    }
  }
  return found;
}

const isFirstWay = ({ first, links }: Cluster) => first.cells[0] === links[0]![0];
