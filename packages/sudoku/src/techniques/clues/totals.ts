// The rule of 45 with clues. A box holds 45; where an arrow lies in it, its circle can stand in for its
// other cells, and an X counts as 10. What is left is a sum over a few cells.
import { membersOf } from "../../geometry/bits.ts";
import { placeOf, upTo } from "../../geometry/cells.ts";
import { perShape, type Shape } from "../../geometry/shape.ts";
import type { LitClue } from "../../logic/finding.ts";
import type { Grid } from "../../logic/grid.ts";
import { groupsOfRegions, runsOfLines } from "../rules/stretches.ts";
import { beyond, type Found, struck, type View } from "./found.ts";
import { Knot } from "./knot.ts";
import { unionIn } from "./options.ts";
import { type Part, piecesOf } from "./pieces.ts";
import { equalSums } from "./sums.ts";

/** More cells than these are more than a person would add up. */
const MOST_CELLS = 6;

/** The cells, each taken so many times, make the sum. */
interface Equation {
  terms: [cell: number, times: number][];
  sum: number;
  lit: LitClue;
}

const equationsOn = /* @__PURE__ */ perShape((shape) => {
  const { whole, cages } = piecesOf(shape);
  return [...whole, ...cages].flatMap(({ sides = [], lit }) =>
    sides.flatMap((first, index) =>
      sides.slice(index + 1, index + 6).map((second): Equation => {
        const times = new Map<number, number>();
        for (const cell of first.cells) times.set(cell, (times.get(cell) ?? 0) + 1);
        for (const cell of second.cells) times.set(cell, (times.get(cell) ?? 0) - 1);
        return { terms: [...times], sum: (second.plus ?? 0) - (first.plus ?? 0), lit };
      }),
    ),
  );
});

const areasOn = /* @__PURE__ */ perShape((shape) => {
  const further = upTo(shape.units.length).slice(3 * shape.size);
  const lines = runsOfLines(shape).filter(({ length }) => length <= 4);
  const joins = equationsOn(shape).map(({ terms }) => ({ cells: terms.map(([cell]) => cell) }));
  return [...groupsOfRegions(shape, 2, joins), ...lines, ...further.map((unit) => [unit])].sort(
    (a, b) => a.length - b.length,
  );
});

/** Takes away whichever clue leaves the fewest empty cells, again and again. */
function reduced(grid: Grid, units: number[]) {
  const { shape, values } = grid;
  const times = new Int16Array(shape.cellCount);
  for (const unit of units) for (const cell of shape.units[unit]!) times[cell] = 1;
  const total = (units.length * shape.size * (shape.size + 1)) / 2;
  const clues = new Set<LitClue>();
  let sum = total;
  for (;;) {
    let best: { equation: Equation; sign: number; gain: number } | undefined;
    for (const equation of equationsOn(shape)) {
      for (let sign = 1; sign >= -1; sign -= 2) {
        let gain = 0;
        for (const [cell, own] of equation.terms)
          if (!values[cell]) gain += +(times[cell] !== 0) - +(times[cell] !== sign * own);
        if (gain > (best?.gain ?? 0)) best = { equation, sign, gain };
      }
    }
    if (!best) break;
    for (const [cell, own] of best.equation.terms) times[cell]! -= best.sign * own;
    sum -= best.sign * best.equation.sum;
    clues.add(best.equation.lit);
  }
  times.forEach((own, cell) => (sum -= own * values[cell]!));
  const cells = upTo(shape.cellCount).filter((cell) => times[cell] && !values[cell]);
  // A sum of cells reads better than minus one.
  const sign = cells.every((cell) => times[cell]! < 0) ? -1 : 1;
  const signed = cells.map((cell) => sign * times[cell]!);
  return { units, total, sum: sign * sum, cells, times: signed, clues: [...clues] };
}

/** The equations that have been tried in vain, with the candidates that they had then. */
const triedOn = /* @__PURE__ */ perShape(() => new Set<string>());

/** What the rule of 45 leaves in each area, over the fewest cells first. */
const sumsOn = (grid: Grid, mostCells: number) =>
  areasOn(grid.shape)
    .map((units) => reduced(grid, units))
    .filter(({ cells, clues }) => clues.length > 0 && cells.length > 0 && cells.length <= mostCells)
    .sort((a, b) => a.cells.length - b.cells.length);

type Sum = ReturnType<typeof reduced>;

const sideOf = ({ cells, times }: Sum, sign: number) =>
  cells.flatMap((cell, at) => Array<number>(Math.max(0, sign * times[at]!)).fill(cell));

function partOf(shape: Shape, sum: Sum): Part {
  const sides = [{ cells: sideOf(sum, 1) }, { cells: sideOf(sum, -1), plus: sum.sum }];
  const bonds = { cells: sum.cells, ties: [], argument: equalSums(sides, shape) };
  const total = {
    units: sum.units.map((unit) => shape.nameOf(unit)),
    terms: sum.cells
      .map((cell, at) => ({ ...placeOf(cell, shape.size), times: sum.times[at]! }))
      .sort((a, b) => b.times - a.times),
    sum: sum.sum,
  };
  return { ...bonds, knot: new Knot(shape, [bonds]), total };
}

/** The sums that a "what if" may use beside the clues. */
export const totalParts = (grid: Grid): Part[] =>
  sumsOn(grid, MOST_CELLS + 2).map((sum) => partOf(grid.shape, sum));

export function* totals({ grid, options }: View): Iterable<Found> {
  const { shape } = grid;
  if (equationsOn(shape).every(({ lit }) => lit.rule === "cage")) return;
  for (const one of sumsOn(grid, MOST_CELLS)) {
    const { units, total, sum, cells, times, clues } = one;
    const key = [sum, cells, times, cells.map((cell) => options[cell])].join();
    if (triedOn(shape).has(key)) continue;
    const strikes = beyond(grid, cells, partOf(shape, one).knot.supported(options));
    if (strikes.length === 0) {
      triedOn(shape).add(key);
      continue;
    }
    yield struck(strikes, () => ({
      digits: membersOf(unionIn(options, cells)),
      units: { base: units },
      cells: { pattern: sideOf(one, 1), helper: sideOf(one, -1) },
      clues,
      arithmetic: {
        total,
        sum,
        times: [...times.filter((own) => own > 0), ...times.filter((own) => own < 0)],
      },
    }));
  }
}
