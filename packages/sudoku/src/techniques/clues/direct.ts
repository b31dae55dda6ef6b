// Steps that follow from one clue with no search: its own argument, or what two tied cells allow.
import { membersOf, sizeOf } from "../../geometry/bits.ts";
import type { ClueTechnique } from "../../logic/clue-techniques.ts";
import type { Pattern } from "../../logic/finding.ts";
import { cellOf, digitOf, type Grid, markOf } from "../../logic/grid.ts";
import { partnersOf } from "../../logic/ties.ts";
import type { Point } from "./argument.ts";
import { type Found, type Search, struck } from "./found.ts";
import { litBy, type Piece } from "./pieces.ts";

const MOST_LISTED = 6;

/** One that leaves a cell a single candidate first, and then the one that strikes most. */
function mostUsefulFirst(grid: Grid, all: Found[]): Found[] {
  function worthOf({ strikes }: Found): number {
    const lost = (cell: number) => strikes.filter((mark) => cellOf(mark) === cell).length;
    const fills = strikes.some((mark) => grid.count(cellOf(mark)) - lost(cellOf(mark)) === 1);
    return strikes.length + (fills ? 1000 : 0);
  }
  if (all.length < 2) return all;
  const worth = new Map(all.map((found) => [found, worthOf(found)]));
  return all.sort((a, b) => worth.get(b)! - worth.get(a)!);
}

/** A sum written out, as a person would check it. */
function workingOf({ variant, addends, besides }: Point, strikes: number[]) {
  if (!addends || !besides) return undefined;
  const cell = Math.min(...strikes.map(cellOf));
  const lost = strikes.filter((mark) => cellOf(mark) === cell).map(digitOf);
  const nearest = variant === "at-most" ? Math.min(...lost) : Math.max(...lost);
  return { addends: addends(), tried: [nearest, ...besides(markOf(cell, nearest))] };
}

function describe({ lit }: Piece, point: Point, strikes: number[]): Pattern {
  const { variant, from = [], about = strikes.map(cellOf), figure = 0, sets } = point;
  const listed = sets && sets.length <= MOST_LISTED && { combinations: sets.map(membersOf) };
  return {
    variant,
    digits:
      sets?.length === 1
        ? membersOf(sets[0]!)
        : [...new Set(strikes.map(digitOf))].sort((a, b) => a - b),
    cells: { pattern: [...about], helper: [...from] },
    clues: [lit],
    ...(figure > 0 || sets
      ? { arithmetic: { total: figure, sum: figure, ...listed, ...workingOf(point, strikes) } }
      : {}),
  };
}

/** Each point that a rule's own argument makes. */
export const argued =
  (technique: ClueTechnique): Search =>
  ({ grid, options, pieces }) => {
    const all: Found[] = [];
    for (const piece of pieces.whole) {
      if (piece.technique !== technique) continue;
      let point: Point = {};
      let strikes: number[] | undefined;
      const said = new Set<number>();
      piece.argument?.(options, {
        point(next) {
          [point, strikes] = [next, undefined];
        },
        keep(cell, digits) {
          if ((grid.digits[cell]! & ~digits) === 0) return;
          const marks = grid.marks([cell], ~digits).filter((mark) => !said.has(mark));
          if (marks.length === 0) return;
          if (!strikes) {
            const [own, made] = [(strikes = []), point];
            all.push(struck(own, () => describe(piece, made, own)));
          }
          strikes.push(...marks);
          for (const mark of marks) said.add(mark);
        },
      });
    }
    return mostUsefulFirst(grid, all);
  };

/** A digit that has no partner at all: 5 on a whisper, or 7 beside a black dot. */
export const loneDigits: Search = ({ grid, pieces }) => {
  const all = [];
  for (const { ties, lit } of pieces.whole) {
    const strikes: number[] = [];
    for (const tie of ties) {
      const lone = grid.digits[tie.to]! & ~partnersOf(tie, grid.shape.allDigits);
      if (lone) strikes.push(...grid.marks([tie.to], lone).filter((one) => !strikes.includes(one)));
    }
    if (strikes.length === 0) continue;
    all.push(
      struck(strikes, () => ({
        digits: [...new Set(strikes.map(digitOf))].sort((a, b) => a - b),
        cells: { pattern: strikes.map(cellOf) },
        clues: [lit],
      })),
    );
  }
  return mostUsefulFirst(grid, all);
};

/** A candidate that goes with nothing that is left in the cell that it is tied to. */
export const partnerless: Search = ({ grid, options, pieces }) => {
  const all = [];
  for (let from = 0; from < options.length; from++) {
    const biting = pieces.ties[from]!.filter(
      (tie) => grid.digits[tie.to] && grid.digits[tie.to]! & ~partnersOf(tie, options[from]!),
    );
    if (biting.length === 0) continue;
    for (const clue of new Set(biting.map((tie) => tie.clue))) {
      const ties = biting.filter((tie) => tie.clue === clue);
      const strikes = ties.flatMap((tie) => grid.marks([tie.to], ~partnersOf(tie, options[from]!)));
      const digits = options[from]!;
      all.push(
        struck(strikes, () => ({
          variant: sizeOf(digits) === 1 ? "plain" : "every-digit",
          digits: membersOf(digits),
          cells: { pattern: ties.map(({ to }) => to), helper: [from] },
          marks: {
            pattern: grid.marks([from], digits),
            extra: ties.flatMap((tie) => grid.marks([tie.to], partnersOf(tie, digits))),
          },
          clues: [litBy(pieces, ties)],
        })),
      );
    }
  }
  return mostUsefulFirst(grid, all);
};
