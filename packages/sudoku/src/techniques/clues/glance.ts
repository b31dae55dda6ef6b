// Singles that a clue gives at a glance, from the digits that stand on it and with no notes.
import { lowest, membersOf } from "../../geometry/bits.ts";
import type { LitClue, Pattern } from "../../logic/finding.ts";
import { markOf } from "../../logic/grid.ts";
import { partnersOf } from "../../logic/ties.ts";
import type { ClueName } from "../../rules/clues/kind.ts";
import { type Found, openAmong, type View } from "./found.ts";
import { isSingle } from "./options.ts";
import { litBy } from "./pieces.ts";
import { REASONING } from "./reasoning.ts";

interface Limit {
  digits: number;
  lit: () => LitClue;
}

/** For each empty cell, what each of its clues allows there, and the candidates that they all do. */
function glanceAt({ grid, pieces }: View) {
  const { allDigits } = grid.shape;
  const bare = Uint32Array.from(grid.values, (value) => (value ? 1 << value : allDigits));
  const limits: Limit[][] = [];
  const left = grid.digits.slice();
  function limit(cell: number, digits: number, lit: () => LitClue): void {
    if (grid.values[cell] || (allDigits & ~digits) === 0) return;
    (limits[cell] ??= []).push({ digits, lit });
    left[cell]! &= digits;
  }
  for (const { argument, technique, lit } of pieces.whole) {
    if (!technique || REASONING[lit.rule as ClueName]!.needsNotes) continue;
    argument?.(bare, { keep: (cell, digits) => limit(cell, digits, () => lit) });
  }
  for (const own of pieces.ties) {
    for (const tie of own)
      limit(tie.to, partnersOf(tie, bare[tie.from]!), () => litBy(pieces, [tie]));
  }
  return { limits, left };
}

const once = (clues: LitClue[]) => [
  ...new Map(clues.map((lit) => [`${lit.index} ${lit.cells}`, lit])).values(),
];

/** Of a cell's candidates, its clues allow one. */
export function* clueSingles(view: View): Iterable<Found> {
  const { grid } = view;
  const { limits, left } = glanceAt(view);
  for (let cell = 0; cell < left.length; cell++) {
    if (left[cell] === 0 || !isSingle(left[cell]!) || left[cell] === grid.digits[cell]) continue;
    const describe = (): Pattern => {
      const allowedBy = (some: Limit[]) =>
        some.reduce((all, { digits }) => all & digits, grid.shape.allDigits);
      let needed = limits[cell]!;
      for (const limit of limits[cell]!) {
        const others = needed.filter((other) => other !== limit);
        if (isSingle(allowedBy(others) & grid.digits[cell]!)) needed = others;
      }
      const digits = membersOf(allowedBy(needed));
      const witness = digits.flatMap(
        (digit) => grid.shape.peers[cell]!.find((peer) => grid.values[peer] === digit) ?? [],
      );
      return {
        variant: witness.length === digits.length - 1 ? "plain" : "after-eliminations",
        digits,
        cells: { pattern: [cell], witness },
        clues: once(needed.map(({ lit }) => lit())),
      };
    };
    yield { placement: markOf(cell, lowest(left[cell]!)), strikes: [], describe };
  }
}

/** Of a digit's places in a unit, the clues allow one. */
export function* clueHiddenSingles(view: View): Iterable<Found> {
  const { grid } = view;
  const { shape } = grid;
  const { limits, left } = glanceAt(view);
  for (const unit of shape.searchOrder) {
    let [seen, twice] = [0, 0];
    for (const cell of shape.units[unit]!) {
      twice |= seen & left[cell]!;
      seen |= left[cell]!;
    }
    for (const digit of membersOf(seen & ~twice)) {
      const places = shape.cellsAt(unit, grid.placesOf(unit, digit));
      const cell = places.find((place) => left[place]! & (1 << digit))!;
      const helper = places.filter((place) => place !== cell);
      if (helper.length === 0) continue;
      const describe = (): Pattern => {
        const barring = (place: number) =>
          limits[place]!.find(({ digits }) => !(digits & (1 << digit)))!.lit();
        const witnesses = openAmong(grid, shape.units[unit]!)
          .filter((gap) => !places.includes(gap))
          .map((gap) => shape.peers[gap]!.find((peer) => grid.values[peer] === digit));
        return {
          variant: witnesses.includes(undefined) ? "after-eliminations" : "plain",
          digits: [digit],
          units: { base: [unit] },
          cells: { pattern: [cell], helper, witness: witnesses.flatMap((one) => one ?? []) },
          clues: once(helper.map(barring)),
        };
      };
      yield { placement: markOf(cell, digit), strikes: [], describe };
    }
  }
}
