// Steps that go through the ways to fill a clue. They serve every rule.
import { membersOf, sizeOf } from "../../geometry/bits.ts";
import { upTo } from "../../geometry/cells.ts";
import { perShape } from "../../geometry/shape.ts";
import type { LitClue, Pattern } from "../../logic/finding.ts";
import { cellOf, digitOf, markOf } from "../../logic/grid.ts";
import { litTie } from "../../logic/ties.ts";
import { beyond, type Found, openAmong, type Search, struck, type View } from "./found.ts";
import { Knot } from "./knot.ts";
import { unionIn } from "./options.ts";
import { type Piece, piecesOf, tiesAmong } from "./pieces.ts";

const MOST_LISTED = 6;
/** In all the ways that are listed. */
const MOST_DIGITS = 18;
/** Nobody goes through the ways to fill more cells than these. */
const MOST_OPEN = 12;

/** Those with so many empty cells, the fewest first. */
function bySize<Item extends { knot: Knot }>(
  { grid }: View,
  items: readonly Item[],
  [fewest, most]: readonly [number, number] = [2, MOST_OPEN],
): Item[] {
  const sized: Item[][] = [];
  for (const item of items) {
    let count = 0;
    for (const cell of item.knot.cells) if (grid.values[cell] === 0) count++;
    if (count >= fewest && count <= most) (sized[count] ??= []).push(item);
  }
  return sized.flat();
}

const localOn = /* @__PURE__ */ perShape((shape) => {
  const { whole, stretches } = piecesOf(shape);
  return [...stretches, ...whole.filter(({ lit }) => lit.rule !== "one-of")];
});

/** The knot's empty cells, with the ways to fill them if they are few. */
function describe({ grid, options }: View, knot: Knot, clues: LitClue[], lists = true): Pattern {
  const open = openAmong(grid, knot.cells);
  const most = Math.min(MOST_LISTED, Math.floor(MOST_DIGITS / open.length));
  const ways = lists ? knot.ways(options, most) : undefined;
  const inOpen = (way: number[]) => way.filter((_, at) => open.includes(knot.cells[at]!));
  return {
    digits: membersOf(unionIn(options, open)),
    cells: { pattern: open },
    clues,
    ...(ways && { ways: ways.map(inOpen).sort(byDigits) }),
  };
}

const byDigits = (a: number[], b: number[]) =>
  a.map((digit, at) => digit - b[at]!).find(Boolean) ?? 0;

/** Why no way has the first of some candidates: by a repeat, unless a list of the ways says more. */
function refute(view: View, knot: Knot, clues: LitClue[], strikes: number[]): Pattern {
  const first = Math.min(...strikes);
  const pattern = describe(view, knot, clues);
  if (pattern.ways && strikes.length > 2) return pattern;
  const repeat = knot.repeatAfter(view.options, cellOf(first), digitOf(first));
  if (!repeat) return pattern;
  const marks = { on: view.grid.marks(repeat.cells, repeat.digits) };
  return {
    ...pattern,
    variant: "repeat",
    digits: membersOf(repeat.digits),
    marks,
    ways: undefined,
  };
}

/** A candidate that is part of no way to fill its clue. */
export const unfitting = (open: readonly [number, number]): Search =>
  function* (view) {
    for (const { knot, lit } of bySize(view, localOn(view.grid.shape), open)) {
      const strikes = beyond(view.grid, knot.cells, knot.supported(view.options));
      if (strikes.length > 0) yield struck(strikes, () => refute(view, knot, [lit], strikes));
    }
  };

/** Every way to fill a clue has a digit, so no cell that sees all its places there has it. */
export function* heldDigits(view: View): Iterable<Found> {
  const { grid, options } = view;
  for (const { knot, lit } of bySize(view, localOn(grid.shape))) {
    const placed = knot.cells.reduce((all, cell) => all | (1 << grid.values[cell]!), 0);
    for (const digit of membersOf(knot.held(options) & ~placed)) {
      const holders = knot.cells.filter((cell) => grid.has(cell, digit));
      const strikes = grid.marks(grid.shape.seeingAll(holders), 1 << digit);
      if (strikes.length === 0) continue;
      yield struck(strikes, () => ({
        ...describe(view, knot, [lit]),
        digits: [digit],
        marks: { pattern: grid.marks(holders, 1 << digit) },
      }));
    }
  }
}

/** A unit's only places for a digit lie on one clue, so the ways to fill it without that digit go. */
export function* trappedDigits(view: View): Iterable<Found> {
  const { grid, options } = view;
  const { shape } = grid;
  for (const { knot, lit } of bySize(view, localOn(shape))) {
    const open = openAmong(grid, knot.cells);
    for (const unit of shape.searchOrder) {
      let places = 0;
      for (const cell of open)
        if (shape.isIn(cell, unit)) places |= shape.placeOf(cell, shape.sideOf(unit));
      if (sizeOf(places) < 2) continue;
      for (let digit = 1; digit <= shape.size; digit++) {
        const own = grid.placesOf(unit, digit);
        if (sizeOf(own) < 2 || own & ~places) continue;
        const holders = shape.cellsAt(unit, own);
        const kept = knot.cells.map(() => 0);
        for (const holder of holders) {
          options[holder] = 1 << digit;
          knot.supported(options).forEach((digits, at) => (kept[at]! |= digits));
          options[holder] = grid.digits[holder]!;
        }
        const strikes = beyond(grid, knot.cells, kept);
        if (strikes.length === 0) continue;
        yield struck(strikes, () => ({
          ...describe(view, knot, [lit], false),
          digits: [digit],
          units: { cover: [unit] },
          marks: { pattern: grid.marks(holders, 1 << digit) },
        }));
      }
    }
  }
}

/** For each piece, the cells off it that see, or are tied to, two of its cells or more. */
const watchersOn = /* @__PURE__ */ perShape((shape) => {
  const { ties, cages } = piecesOf(shape);
  return [...localOn(shape), ...cages].map(({ knot, lit }) => {
    const watchers = upTo(shape.cellCount).flatMap((cell) => {
      if (knot.cells.includes(cell)) return [];
      const seen = knot.cells.filter((own) => shape.sees(cell, own));
      const tied = ties[cell]!.filter(({ to }) => knot.cells.includes(to));
      const isNear = seen.length > 1 || (tied.length > 0 && seen.length + tied.length > 1);
      return isNear ? { cell, seen, tied } : [];
    });
    return { knot, lit, watchers };
  });
});

/** A candidate off a clue that would leave no way to fill it. */
export function* blockers(view: View): Iterable<Found> {
  const { grid, options } = view;
  const trial = options.slice();
  for (const { knot, lit, watchers } of bySize(view, watchersOn(grid.shape))) {
    for (const { cell, seen, tied } of watchers) {
      const doubtful = grid.digits[cell]! & (tied.length > 0 ? ~0 : unionIn(options, seen));
      const strikes = membersOf(doubtful).flatMap((digit) => {
        for (const own of seen) trial[own]! &= ~(1 << digit);
        for (const { to, partners } of tied) trial[to]! &= partners[digit]!;
        const can = knot.canFill(trial);
        for (const own of knot.cells) trial[own] = options[own]!;
        return can ? [] : markOf(cell, digit);
      });
      if (strikes.length === 0) continue;
      yield struck(strikes, () => ({
        ...describe(view, knot, [lit, ...tied.map(litTie)]),
        cells: { pattern: openAmong(grid, knot.cells), pivot: strikes.map(cellOf) },
      }));
    }
  }
}

interface Couple {
  knot: Knot;
  clues: LitClue[];
  /** A cell that joins a clue, in the place of a second one. */
  helper?: number;
}

/** Clues that share a cell; and then those that see each other well, or have a rule for all cells on them. */
const couplesOn = /* @__PURE__ */ perShape((shape) => {
  const { clues, tiesByClue, cages, whole } = piecesOf(shape);
  const all = [...localOn(shape), ...cages].filter(({ cells }) => cells.length <= 2 * MOST_OPEN);
  const [touching, seeing]: [Couple[], Couple[]] = [[], []];
  const coupled = (...two: Piece[]) => ({
    knot: new Knot(shape, two),
    clues: two.map(({ lit }) => lit),
  });
  all.forEach((first, index) => {
    const watching = (cell: number) => first.cells.some((own) => shape.sees(cell, own));
    for (const second of all.slice(index + 1)) {
      if (first.lit.index === second.lit.index && first.lit.rule === second.lit.rule) continue;
      if (second.cells.some((cell) => first.cells.includes(cell)))
        touching.push(coupled(first, second));
      else if (second.cells.filter(watching).length > 1) seeing.push(coupled(first, second));
    }
  });
  for (const rule of clues.filter(({ cells }) => cells.length === 0)) {
    for (const piece of [...whole, ...cages]) {
      const ties = tiesAmong(tiesByClue[rule.index]!, piece.cells);
      if (ties.length === 0) continue;
      const knot = new Knot(shape, [piece, { cells: [], ties }]);
      touching.push({ knot, clues: [piece.lit, rule] });
    }
  }
  for (const { knot, lit, watchers } of watchersOn(shape)) {
    const piece = all.find((one) => one.knot === knot);
    for (const { cell, seen } of piece && lit.rule !== "cage" ? watchers : []) {
      if (seen.length < 2) continue;
      seeing.push({
        knot: new Knot(shape, [piece!, { cells: [cell], ties: [] }]),
        clues: [lit],
        helper: cell,
      });
    }
  }
  return { touching, all: [...touching, ...seeing] };
});

/** A candidate that is part of no way to fill two clues together, or a clue and a cell that sees it. */
export const clashes = (which: "touching" | "all", open: readonly [number, number]): Search =>
  function* (view) {
    const { grid, options } = view;
    for (const { knot, clues, helper } of bySize(view, couplesOn(grid.shape)[which], open)) {
      if (helper !== undefined && (grid.values[helper] || grid.count(helper) > 3)) continue;
      const strikes = beyond(grid, knot.cells, knot.supported(options));
      if (strikes.length === 0) continue;
      yield struck(strikes, () => {
        if (helper === undefined) return refute(view, knot, clues, strikes);
        const pattern = describe(view, knot, clues, false);
        const own = pattern.cells.pattern!.filter((cell) => cell !== helper);
        return {
          ...pattern,
          variant: "with-cell",
          cells: { pattern: own, helper: [helper] },
          marks: { extra: grid.marks([helper], ~0) },
        };
      });
    }
  };

/** A candidate that, by what it sees and what it is tied to, would leave a digit no place in a unit. */
export function* crowders({ grid, pieces }: View): Iterable<Found> {
  const { shape } = grid;
  for (const unit of shape.searchOrder) {
    for (let digit = 1; digit <= shape.size; digit++) {
      const count = sizeOf(grid.placesOf(unit, digit));
      if (count < 2 || count > 5) continue;
      const places = shape.cellsAt(unit, grid.placesOf(unit, digit));
      const tied = places.flatMap((place) => pieces.ties[place]!);
      for (const cell of new Set(tied.map(({ to }) => to))) {
        let allowed = 0;
        for (const place of places) {
          let own = place === cell ? 1 << digit : shape.sees(cell, place) ? ~(1 << digit) : ~0;
          for (const tie of pieces.ties[place]!) if (tie.to === cell) own &= tie.partners[digit]!;
          allowed |= own;
        }
        const strikes = grid.marks([cell], ~allowed);
        if (strikes.length === 0) continue;
        yield struck(strikes, () => ({
          digits: [digit],
          units: { base: [unit] },
          cells: { pattern: places.filter((place) => place !== cell), pivot: [cell] },
          marks: { pattern: grid.marks(places, 1 << digit) },
          clues: tied.filter(({ to }) => to === cell).map(litTie),
        }));
      }
    }
  }
}
