// Follows an assumption through singles and clues, until it fails or nothing more follows.
import { lowest, membersOf, sizeOf } from "../../geometry/bits.ts";
import { upTo } from "../../geometry/cells.ts";
import type { Shape } from "../../geometry/shape.ts";
import { cellOf, digitOf } from "../../logic/grid.ts";
import type { Listener } from "./argument.ts";
import { arguedBy, make, type Move, readBy } from "./moves.ts";
import { isSingle, type Options } from "./options.ts";
import { type Part, piecesOf } from "./pieces.ts";

/** A move took some digits from a cell. */
export interface Loss {
  move: Move;
  cell: number;
  digits: number;
}

export class Trial implements Listener {
  readonly options: Options;
  losses: Loss[] = [];
  /** Whether the last loss has left its cell nothing. */
  failed = false;
  /** A rough count of all the work so far. */
  work = 0;
  private readonly shape: Shape;
  private readonly start: Options;
  private readonly piecesAt: Part[][];
  private readonly isListed: Uint8Array;
  private move!: Move;

  constructor(shape: Shape, start: Options, more: readonly Part[] = []) {
    const { whole, cages, stretches } = piecesOf(shape);
    this.shape = shape;
    this.start = start;
    this.options = start.slice();
    this.isListed = new Uint8Array(start.length);
    this.piecesAt = upTo(shape.cellCount).map(() => []);
    for (const piece of [...whole, ...cages, ...stretches, ...more])
      for (const cell of piece.cells) this.piecesAt[cell]!.push(piece);
  }

  keep(cell: number, digits: number): void {
    const lost = this.options[cell]! & ~digits;
    if (lost === 0 || this.failed) return;
    this.losses.push({ move: this.move, cell, digits: lost });
    this.failed = (this.options[cell]! &= digits) === 0;
  }

  private assume(mark: number): void {
    const cell = cellOf(mark);
    this.options.set(this.start);
    this.losses = [];
    this.failed = false;
    this.move = { type: "single", cell };
    this.keep(cell, 1 << digitOf(mark));
  }

  private make(move: Move): void {
    if (this.failed) return;
    this.move = move;
    this.work++;
    make(move, this.shape, this.options, this);
  }

  /** Whether these moves alone make the assumption fail. */
  replay(mark: number, moves: readonly Move[]): boolean {
    this.assume(mark);
    for (const move of moves) this.make(move);
    return this.failed;
  }

  /** Whether all that the clues rule out from the start leaves every cell a digit. */
  settle(): boolean {
    this.round(upTo(this.options.length));
    return !this.goOn(false, Infinity);
  }

  /** Whether the assumption fails. Goes in rounds, so that a failure is met by a short way. With `deep`, patterns follow where singles end. */
  follow(mark: number, deep: boolean, rounds = Infinity): boolean {
    this.assume(mark);
    return this.goOn(deep, rounds);
  }

  private goOn(deep: boolean, rounds: number): boolean {
    for (let [done, studied] = [0, 0]; !this.failed && rounds-- > 0;) {
      const { length } = this.losses;
      if (done < length) this.round(this.cellsSince(done));
      else if (deep && studied < length) {
        const cells = this.cellsSince(studied);
        studied = length;
        this.study(cells);
      } else break;
      done = length;
    }
    return this.failed;
  }

  private cellsSince(first: number): number[] {
    const cells = [];
    const isListed = this.isListed.fill(0);
    for (let at = first; at < this.losses.length; at++) {
      const { cell } = this.losses[at]!;
      if (!isListed[cell]) cells.push(cell);
      isListed[cell] = 1;
    }
    return cells;
  }

  private piecesWith(cells: readonly number[]): Set<Part> {
    const pieces = new Set<Part>();
    for (const cell of cells) for (const piece of this.piecesAt[cell]!) pieces.add(piece);
    return pieces;
  }

  private narrow(type: "argue" | "fit", piece: Part, left: readonly number[]): void {
    piece.cells.forEach((cell, at) => {
      if ((this.options[cell]! & ~left[at]!) === 0) return;
      this.move = { type, piece, cell };
      this.keep(cell, left[at]!);
    });
  }

  private round(cells: readonly number[]): void {
    const { shape, options } = this;
    const { ties } = piecesOf(shape);
    for (const cell of cells) {
      if (isSingle(options[cell]!)) this.make({ type: "single", cell });
      for (const tie of ties[cell]!) this.make({ type: "tie", tie });
    }
    for (const piece of this.piecesWith(cells)) {
      this.work += piece.cells.length;
      if (piece.argument && !this.failed) this.narrow("argue", piece, arguedBy(piece, options));
    }
    for (let unit = 0; unit < shape.units.length; unit++) {
      let once = 0;
      let twice = 0;
      let placed = 0;
      const own = shape.units[unit]!;
      for (let at = 0; at < own.length; at++) {
        const digits = options[own[at]!]!;
        twice |= once & digits;
        once |= digits;
        if (isSingle(digits)) placed |= digits;
      }
      for (let rest = shape.allDigits & ~twice & ~placed; rest !== 0; rest &= rest - 1)
        this.make({ type: "place", unit, digit: lowest(rest) });
    }
    this.work += shape.size;
  }

  /** The ways to fill clues, the digits that they hold, pairs, and digits with few places in a unit. */
  private study(cells: readonly number[]): void {
    const { shape, options } = this;
    for (const piece of this.piecesWith(cells)) {
      const open = piece.cells.filter((cell) => !isSingle(options[cell]!));
      if (open.length < 2 || open.length > 7 || this.failed) continue;
      this.work += 8 * open.length;
      this.narrow("fit", piece, piece.knot.supported(options));
      if (this.failed) return;
      if (piece.total) continue;
      for (const digit of membersOf(piece.knot.held(options)))
        this.make({ type: "hold", piece, digit });
    }
    for (const cell of cells) {
      if (sizeOf(options[cell]!) !== 2) continue;
      for (const other of shape.peers[cell]!)
        if (options[other] === options[cell]) this.make({ type: "pair", cell, other });
    }
    shape.units.forEach((own, unit) => {
      let [twice, often, once, thrice, lost] = [0, 0, 0, 0, 0];
      for (const cell of own) {
        const digits = options[cell]!;
        often |= thrice & digits;
        thrice |= twice & digits;
        twice |= once & digits;
        once |= digits;
        lost |= this.start[cell]! & ~digits;
      }
      for (const digit of membersOf(twice & ~often & lost))
        this.make({ type: "point", unit, digit });
    });
  }

  /** The moves that the failure may rest on, in their order. */
  proof(): Move[] {
    const needed = new Uint32Array(this.options.length);
    const last = this.losses.at(-1)!;
    const moves = new Set<Move>();
    if (last.move.type !== "place") needed[last.cell] = ~0;
    for (let at = this.losses.length - 1; at > 0; at--) {
      const { move, cell, digits } = this.losses[at]!;
      if (moves.has(move) || (move !== last.move && !(needed[cell]! & digits))) continue;
      moves.add(move);
      const [cells, minded] = readBy(move, this.shape);
      for (const read of cells) needed[read]! |= minded;
    }
    return [...moves].reverse();
  }
}
