// A row holds 45. Take away the cages that lie in it, and what is left belongs to its other cells:
//
//   row 1    [ 12 ][  17  ][ 9 ][ a  b       the innies:   a + b = 45 − 12 − 17 − 9 = 7
//   row 2                            c ] 15  the outie:    c = 12 + 17 + 9 + 15 − 45 = 8
//
// Each cage across the edge can be counted either way, so innies and outies also come mixed.
import { lowest, membersOf } from "../../geometry/bits.ts";
import { upTo } from "../../geometry/cells.ts";
import { perShape, type Shape } from "../../geometry/shape.ts";
import type { Pattern } from "../../logic/finding.ts";
import { type Grid, markOf } from "../../logic/grid.ts";
import { placed, type Search, struck } from "./search.ts";
import { groupsOfRegions, runsOfLines } from "./stretches.ts";

/** More cells than these are more than a person would add up. */
const MOST_CELLS = 4;
const MOST_IN_ONE_UNIT = 5;

/** An area, with the cages that lie wholly in it taken away. */
interface Edge {
  units: number[];
  total: number;
  rest: number;
  uncaged: number[];
  crossing: { sum: number; inside: number[]; outside: number[] }[];
}

const edgesOf = /* @__PURE__ */ perShape((shape): Edge[] => {
  const { size, units, cages } = shape;
  const cagesAt = upTo(shape.cellCount).map((): number[] => []);
  cages.forEach(({ cells }, cage) => cells.forEach((cell) => cagesAt[cell]!.push(cage)));
  const further = [...units.keys()].slice(3 * size).map((unit) => [unit]);
  return [...groupsOfRegions(shape, 4), ...runsOfLines(shape), ...further]
    .sort((a, b) => a.length - b.length)
    .map((units) => edgeOf(shape, units, cagesAt));
});

// What follows runs hundreds of times before the compiler has seen it. Plain loops then cost far less.

function edgeOf(shape: Shape, units: number[], cagesAt: number[][]): Edge {
  const { size, cages } = shape;
  const total = (units.length * size * (size + 1)) / 2;
  const edge: Edge = { units, total, rest: total, uncaged: [], crossing: [] };
  const has = new Array<boolean>(shape.cellCount).fill(false);
  const within = new Array<number>(cages.length).fill(0);
  for (let i = 0; i < units.length * size; i++) {
    const cell = shape.units[units[Math.floor(i / size)]!]![i % size]!;
    const own = cagesAt[cell]!;
    has[cell] = true;
    if (own.length === 0) edge.uncaged.push(cell);
    for (let j = 0; j < own.length; j++) within[own[j]!]!++;
  }
  for (let i = 0; i < cages.length; i++) {
    const { sum, cells } = cages[i]!;
    if (within[i] === cells.length) edge.rest -= sum;
    else if (within[i] !== 0) {
      const inside = cells.filter((cell) => has[cell]);
      edge.crossing.push({ sum, inside, outside: cells.filter((cell) => !has[cell]) });
    }
  }
  return edge;
}

type Way = "innies" | "outies" | "innies-and-outies";

/** Empty cells whose digits, less those of the `subtracted` ones, make `sum`. */
interface Equation {
  added: number[];
  subtracted: number[];
  sum: number;
}

function countEmpty({ values }: Grid, cells: number[]): number {
  let count = 0;
  for (let i = 0; i < cells.length; i++) if (values[cells[i]!] === 0) count++;
  return count;
}

/** Adds the empty cells to a list, and gives the sum of the others. */
function sumOf({ values }: Grid, cells: number[], empty: number[]): number {
  let sum = 0;
  for (let i = 0; i < cells.length; i++) {
    if (values[cells[i]!] === 0) empty.push(cells[i]!);
    sum += values[cells[i]!]!;
  }
  return sum;
}

function equationOf(grid: Grid, edge: Edge, way: Way, most: number): Equation | undefined {
  const innies: number[] = [];
  const outies: number[] = [];
  let sum = edge.rest - sumOf(grid, edge.uncaged, innies);
  for (let i = 0; i < edge.crossing.length; i++) {
    const { sum: whole, inside, outside } = edge.crossing[i]!;
    const within = countEmpty(grid, inside);
    const without = countEmpty(grid, outside);
    const byFewest = way === "innies-and-outies" || within === 0 || without === 0;
    if (byFewest ? within <= without : way === "innies") sum -= sumOf(grid, inside, innies);
    else sum -= whole - sumOf(grid, outside, outies);
    if (innies.length + outies.length > most) return undefined;
  }
  const hasInnies = innies.length > 0;
  const hasOuties = outies.length > 0;
  if (hasInnies === (way === "outies") || hasOuties === (way === "innies")) return undefined;
  if (innies.length + outies.length > most) return undefined;
  if (way === "outies") return { added: outies, subtracted: [], sum: -sum };
  return { added: innies, subtracted: outies, sum };
}

/** The candidates that are part of no way to meet the equation. */
function unsupported(grid: Grid, { added, subtracted, sum }: Equation): number[] {
  const cells = [...added, ...subtracted];
  const supported = cells.map(() => 0);
  const chosen = cells.map(() => 0);
  const isComplete = () => cells.every((cell, index) => supported[index] === grid.digits[cell]);
  function extend(index: number, rest: number): boolean {
    const cell = cells[index]!;
    const sign = index < added.length ? 1 : -1;
    let free = grid.digits[cell]!;
    for (let other = 0; other < index; other++) {
      if (grid.shape.sees(cell, cells[other]!)) free &= ~chosen[other]!;
    }
    if (index < cells.length - 1) {
      for (; free !== 0; free &= free - 1) {
        chosen[index] = free & -free;
        if (extend(index + 1, rest - sign * lowest(free))) return true;
      }
      return false;
    }
    if (sign * rest < 1 || sign * rest > 16) return false;
    chosen[index] = free & (1 << (sign * rest));
    if (chosen[index] === 0) return false;
    for (let other = 0; other <= index; other++) supported[other]! |= chosen[other]!;
    return isComplete();
  }
  extend(0, sum);
  return cells.flatMap((cell, index) => grid.marks([cell], ~supported[index]!));
}

function describe(grid: Grid, edge: Edge, { added, subtracted, sum }: Equation): Pattern {
  const digits = [...added, ...subtracted].reduce((all, cell) => all | grid.digits[cell]!, 0);
  return {
    digits: added.length + subtracted.length === 1 ? [sum] : membersOf(digits),
    units: { base: edge.units },
    cells: { pattern: added, helper: subtracted },
    arithmetic: { total: edge.total, sum },
  };
}

/** One innie or outie is a digit. */
export const singleLeftovers =
  (fewestUnits: number, mostUnits: number): Search =>
  (grid, take) => {
    for (const edge of edgesOf(grid.shape)) {
      if (edge.units.length < fewestUnits || edge.units.length > mostUnits) continue;
      for (const way of ["innies", "outies"] as const) {
        const equation = equationOf(grid, edge, way, 1);
        if (!equation) continue;
        const mark = markOf(equation.added[0]!, equation.sum);
        const found = placed("single-leftover", mark, () => describe(grid, edge, equation));
        if (take(found)) return;
      }
    }
  };

/** The equations that have been tried in vain, with the candidates that they had then. */
const triedOn = /* @__PURE__ */ perShape(() => new Set<string>());

/** Of several innies or outies, the fewest that rule something out. */
export const leftoverSums =
  (ways: Way[]): Search =>
  (grid, take) => {
    const tried = triedOn(grid.shape);
    const equations = [];
    for (const edge of edgesOf(grid.shape)) {
      for (const way of ways) {
        const most = way === "innies" && edge.units.length === 1 ? MOST_IN_ONE_UNIT : MOST_CELLS;
        const equation = equationOf(grid, edge, way, most);
        if (!equation) continue;
        equations.push({ edge, way, equation, cells: equation.added.concat(equation.subtracted) });
      }
    }
    for (const { edge, way, equation, cells } of equations.sort(
      (a, b) => a.cells.length - b.cells.length,
    )) {
      const key = [
        equation.sum,
        equation.added.length,
        cells,
        cells.map((cell) => grid.digits[cell]),
      ].join();
      if (tried.has(key)) continue;
      const strikes = unsupported(grid, equation);
      if (strikes.length === 0) tried.add(key);
      else if (take(struck(way, strikes, () => describe(grid, edge, equation)))) return;
    }
  };
