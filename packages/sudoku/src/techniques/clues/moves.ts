// The small deductions that a "what if" is made of. Each can be made again on other candidates, which
// is how a proof is cut down to what it needs.
import type { Shape } from "../../geometry/shape.ts";
import { partnersOf, type Tie } from "../../logic/ties.ts";
import type { Listener } from "./argument.ts";
import { isSingle, type Options } from "./options.ts";
import type { Part } from "./pieces.ts";

export type Move =
  /** A cell with one digit left keeps it from the cells that it sees. */
  | { type: "single"; cell: number }
  /** A digit has one place in a unit, or none; or else its places there all see some cells. */
  | { type: "place" | "point"; unit: number; digit: number }
  /** Two cells that see each other have the same two digits. */
  | { type: "pair"; cell: number; other: number }
  | { type: "tie"; tie: Tie }
  /** What a clue's argument leaves one cell, or the ways to fill it do. */
  | { type: "argue" | "fit"; piece: Part; cell: number }
  /** A clue must hold a digit, and its places there all see some cells. */
  | { type: "hold"; piece: Part; digit: number };

/** The cells of some that can take a digit. */
export const holdersOf = (options: Options, cells: readonly number[], digit: number): number[] =>
  cells.filter((cell) => options[cell]! & (1 << digit));

function keepFrom(shape: Shape, holders: readonly number[], digits: number, listener: Listener) {
  if (holders.length === 0) return;
  for (const peer of holders.length === 1 ? shape.peers[holders[0]!]! : shape.seeingAll(holders))
    listener.keep(peer, ~digits);
}

/** What a piece's argument leaves each of its cells; all nothing if it cannot be met. */
export function arguedBy({ argument, cells }: Part, options: Options): number[] {
  const left = cells.map((cell) => options[cell]!);
  argument!(options, { keep: (cell, digits) => void (left[cells.indexOf(cell)]! &= digits) });
  return left.includes(0) ? left.fill(0) : left;
}

/** Says what follows by a move, which is nothing if it does not apply. */
export function make(move: Move, shape: Shape, options: Options, listener: Listener): void {
  switch (move.type) {
    case "single":
      if (isSingle(options[move.cell]!))
        keepFrom(shape, [move.cell], options[move.cell]!, listener);
      return;
    case "place":
    case "point": {
      const cells = shape.units[move.unit]!;
      const holders = holdersOf(options, cells, move.digit);
      if (move.type === "point") keepFrom(shape, holders, 1 << move.digit, listener);
      else if (holders.length === 0) listener.keep(cells[0]!, 0);
      else if (holders.length === 1) listener.keep(holders[0]!, 1 << move.digit);
      return;
    }
    case "pair": {
      const digits = options[move.cell]! | options[move.other]!;
      if (isSingle(digits & (digits - 1)))
        keepFrom(shape, [move.cell, move.other], digits, listener);
      return;
    }
    case "tie":
      return listener.keep(move.tie.to, partnersOf(move.tie, options[move.tie.from]!));
    case "argue":
    case "fit": {
      const { piece, cell } = move;
      const left = move.type === "fit" ? piece.knot.supported(options) : arguedBy(piece, options);
      return listener.keep(cell, left[piece.cells.indexOf(cell)]!);
    }
    case "hold": {
      const { piece, digit } = move;
      if (piece.knot.held(options) & (1 << digit))
        keepFrom(shape, holdersOf(options, piece.cells, digit), 1 << digit, listener);
    }
  }
}

/** The cells that a move looks at, and the digits that it minds there. */
export function readBy(move: Move, shape: Shape): [cells: readonly number[], digits: number] {
  if ("unit" in move) return [shape.units[move.unit]!, 1 << move.digit];
  if ("piece" in move) return [move.piece.cells, ~0];
  if ("tie" in move) return [[move.tie.from], ~0];
  return ["other" in move ? [move.cell, move.other] : [move.cell], ~0];
}
