// Arguments about sums: arrows, little killers, region sum lines, cages and sandwiches.
import { lowest } from "../../geometry/bits.ts";
import type { Shape } from "../../geometry/shape.ts";
import { cellOf, digitOf } from "../../logic/grid.ts";
import { combinationMasks } from "../../rules/combinations.ts";
import type { Argument, Point } from "./argument.ts";
import { atLeast, atMost, highest, type Options } from "./options.ts";

/** The sum of cells that cannot all differ. */
const NONE = 9999;
const ends = /* @__PURE__ */ new Int8Array(16);

/**
 * The least sum of cells that all differ, without the one at `skipped`; with a `sign` of -1, minus
 * the most. Its digits are added to `used`.
 */
function extremeOf(
  options: Options,
  cells: readonly number[],
  sign: number,
  skipped: number,
  used?: number[],
) {
  let count = 0;
  let free = 0;
  let sum = 0;
  for (let i = 0; i < cells.length; i++) {
    if (i === skipped) continue;
    const digits = options[cells[i]!]!;
    const end = sign > 0 ? lowest(digits) : -highest(digits);
    let at = count++;
    for (; at > 0 && ends[at - 1]! > end; at--) ends[at] = ends[at - 1]!;
    ends[at] = end;
    free |= digits;
  }
  // The third smallest digit is no less than the third smallest of the cells' least ones, and so on.
  for (let i = 0; i < count; i++) {
    free &= sign > 0 ? atLeast(ends[i]!) : atMost(-ends[i]!);
    if (free === 0) return NONE;
    const digit = sign > 0 ? lowest(free) : highest(free);
    free &= ~(1 << digit);
    sum += sign * digit;
    used?.push(digit);
  }
  return sum;
}

/** The digits of the least or the greatest sum of some groups. */
function extremeDigits(options: Options, groups: number[][], sign: number): number[] {
  const used: number[] = [];
  for (const group of groups) extremeOf(options, group, sign, -1, used);
  return used.sort((a, b) => a - b);
}

/** The same beside a digit in one cell, which its own group does not repeat unless it has to. */
function digitsBeside(options: Options, groups: number[][], sign: number, mark: number): number[] {
  const at = groups.findIndex((group) => group.includes(cellOf(mark)));
  const own = groups[at]!.filter((cell) => cell !== cellOf(mark));
  const rest = groups.map((group, index) => (index === at ? own : group));
  const without = options.slice();
  for (const cell of own) without[cell]! &= ~(1 << digitOf(mark));
  const canDiffer = own.every((cell) => without[cell]) && extremeOf(without, own, sign, -1) < NONE;
  return extremeDigits(canDiffer ? without : options, rest, sign);
}

/** Cuts cells into groups that all see each other, the largest first. */
function groupsOf(cells: readonly number[], shape: Shape): number[][] {
  const groups = [];
  for (const rest = [...cells]; rest.length > 0;) {
    const grown = rest.map((first) =>
      rest.reduce(
        (group, cell) => (group.every((one) => shape.sees(one, cell)) ? [...group, cell] : group),
        [first],
      ),
    );
    const largest = grown.reduce((best, group) => (group.length > best.length ? group : best));
    for (const cell of largest) rest.splice(rest.indexOf(cell), 1);
    groups.push(largest);
  }
  return groups;
}

/** Cells, each as often as it counts, and a number that is added to them. */
export interface Side {
  cells: readonly number[];
  plus?: number;
}

/** All sides have one sum, which is no less than any of them needs and no more than any can reach. */
export function equalSums(sides: readonly Side[], shape: Shape): Argument {
  const grouped = sides.map(({ cells }) => groupsOf(cells, shape));
  // For the least and then for minus the most, by side.
  const reach = [sides.map(() => 0), sides.map(() => 0)];
  const byGroup = reach.map(() => grouped.map((groups) => groups.map(() => 0)));
  const anyCell = sides.flatMap(({ cells }) => cells)[0]!;
  // Inside the loops below, its closures would cost an allocation on every turn.
  const pointOf = (
    options: Options,
    sign: number,
    source: number,
    side: number,
    sum: number,
  ): Point => ({
    variant: sign < 0 ? "at-most" : "at-least",
    from: sides[source]!.cells,
    about: sides[side]!.cells,
    figure: sign * sum,
    addends: () => extremeDigits(options, grouped[source]!, sign),
    besides: (mark) => digitsBeside(options, grouped[side]!, -sign, mark),
  });
  return (options, listener) => {
    for (let way = 0; way < 2; way++) {
      const sign = 1 - 2 * way;
      for (let side = 0; side < sides.length; side++) {
        const groups = grouped[side]!;
        const own = byGroup[way]![side]!;
        let sum = sign * (sides[side]!.plus ?? 0);
        for (let i = 0; i < groups.length; i++)
          sum += own[i] = extremeOf(options, groups[i]!, sign, -1);
        reach[way]![side] = sum;
      }
    }
    for (let way = 0; way < 2; way++) {
      // The side that needs most raises the others' cells, and the one that reaches least lowers them.
      const sign = 1 - 2 * way;
      const own = reach[way]!;
      const opposite = reach[1 - way]!;
      let source = 0;
      for (let side = 1; side < own.length; side++) if (own[side]! > own[source]!) source = side;
      for (let side = 0; side < sides.length; side++) {
        const slack = -opposite[side]! - own[source]!;
        if (slack < 0) return listener.keep(anyCell, 0);
        if (side === source || slack >= shape.size) continue;
        listener.point?.(pointOf(options, sign, source, side, own[source]!));
        const groups = grouped[side]!;
        for (let i = 0; i < groups.length; i++) {
          const others = own[source]! + opposite[side]! - byGroup[1 - way]![side]![i]!;
          for (let at = 0; at < groups[i]!.length; at++) {
            const digits = options[groups[i]![at]!]!;
            if (highest(digits) - lowest(digits) <= slack) continue;
            const bound = others + extremeOf(options, groups[i]!, -sign, at);
            listener.keep(groups[i]![at]!, way ? atMost(-bound) : atLeast(bound));
          }
        }
      }
    }
  };
}

/** Tries each two places for the crusts, with each set of digits that can lie between them. */
export function sandwiched(cells: readonly number[], total: number, size: number): Argument {
  const [low, high] = [1 << 1, 1 << size];
  const others = atLeast(2) & atMost(size - 1);
  const fillings = cells.map((_, count) =>
    combinationMasks(size, count, total).filter((digits) => (digits & ~others) === 0),
  );
  const kept = new Uint32Array(size);

  function fits(options: Options, from: number, to: number, filling: number): boolean {
    let found = 0;
    for (let at = 0; at < size; at++) {
      if (at === from || at === to) continue;
      const own = options[cells[at]!]! & (at > from && at < to ? filling : others & ~filling);
      if (own === 0) return false;
      found |= own;
    }
    return found === others;
  }

  return (options, listener) => {
    kept.fill(0);
    const sets = listener.point && new Set<number>();
    for (let from = 0; from < size; from++) {
      const first = options[cells[from]!]!;
      for (let to = from + 1; first & (low | high) && to < size; to++) {
        const last = options[cells[to]!]!;
        const opening = (last & high ? first & low : 0) | (last & low ? first & high : 0);
        if (opening === 0) continue;
        for (const filling of fillings[to - from - 1]!) {
          if (!fits(options, from, to, filling)) continue;
          sets?.add(filling);
          kept[from]! |= opening;
          kept[to]! |= (opening & low ? high : 0) | (opening & high ? low : 0);
          for (let at = 0; at < size; at++) {
            if (at !== from && at !== to)
              kept[at]! |= at > from && at < to ? filling : others & ~filling;
          }
        }
      }
    }
    listener.point?.({ variant: "ends", figure: total, sets: [...sets!] });
    cells.forEach((cell, at) => listener.keep(cell, kept[at]! | others));
    listener.point?.({ variant: "inside", figure: total, sets: [...sets!] });
    cells.forEach((cell, at) => listener.keep(cell, kept[at]! | low | high));
  };
}
