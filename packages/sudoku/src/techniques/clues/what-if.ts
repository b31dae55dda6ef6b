// Suppose a candidate is true, and follow singles and clues until something cannot be met.
import { lowest, membersOf } from "../../geometry/bits.ts";
import { placeOf, upTo } from "../../geometry/cells.ts";
import type { LitClue, MarkInference, Pattern } from "../../logic/finding.ts";
import { cellOf, digitOf, markOf } from "../../logic/grid.ts";
import { chainPattern } from "../chains/chain.ts";
import { type Search, struck, type View } from "./found.ts";
import { type Move, readBy } from "./moves.ts";
import { isSingle } from "./options.ts";
import { litBy } from "./pieces.ts";
import { totalParts } from "./totals.ts";
import { Trial } from "./trial.ts";

/** How many of the shortest proofs are cut down, to choose among. */
const COMPARED = 4;
/** As `Trial` counts it: about a third of a second. Cells with few candidates are tried first. */
const MOST_WORK = 500_000;
/** Once there is a proof, the search for a shorter one gets this much. */
const ENOUGH_WORK = 60_000;

/** Leaves out each move that the failure does not need. */
function trimmed(trial: Trial, mark: number, moves: Move[]): Move[] {
  for (let at = moves.length - 1; at >= 0; at--) {
    const fewer = moves.filter((_, other) => other !== at);
    if (trial.replay(mark, fewer)) moves = fewer;
  }
  return moves;
}

const totalOf = (move: Move) => ("piece" in move ? move.piece.total : undefined);

/** Tells a proof. That a digit leaves the cells that it sees goes without saying. */
function told({ grid, options: start, pieces }: View, mark: number, moves: Move[]): Pattern {
  const { shape } = grid;
  const trial = new Trial(shape, start);
  trial.replay(mark, moves);
  const options = start.slice();
  const clues: LitClue[] = [];
  const chain: MarkInference[] = [{ mark, on: true, reason: "assumed", because: [] }];
  /** What has left each cell, and by which statement. */
  const gone: { cell: number; digits: number; by: number }[] = [];

  function causesOf([cells, digits]: ReturnType<typeof readBy>): number[] {
    const placed = chain.flatMap((one, at) =>
      one.on && digits === ~0 && cells.includes(cellOf(one.mark)) ? at : [],
    );
    const isOpen = (cell: number) =>
      cells.includes(cell) && !placed.some((at) => cellOf(chain[at]!.mark) === cell);
    const losses = gone.filter((loss) => loss.digits & digits && isOpen(loss.cell));
    return [...new Set([...placed, ...losses.map(({ by }) => by)])].sort((a, b) => a - b);
  }

  function clueOf(move: Move): number | undefined {
    const lit = "piece" in move ? move.piece.lit : "tie" in move && litBy(pieces, [move.tie]);
    if (!lit) return undefined;
    const known = clues.findIndex(
      (one) => one.rule === lit.rule && `${one.cells}` === `${lit.cells}`,
    );
    return known < 0 ? clues.push(lit) - 1 : known;
  }

  /** The statement that a cell has its digit, which is made now if it has not been. */
  function placing(cell: number): number {
    const at = chain.findIndex((one) => one.on && cellOf(one.mark) === cell);
    if (at >= 0) return at;
    const own = markOf(cell, lowest(options[cell]!));
    return chain.push({ mark: own, on: true, reason: "cell", because: causesOf([[cell], ~0]) }) - 1;
  }

  function state(move: Move, cell: number, lost: number): number {
    if (move.type === "single") return placing(move.cell);
    const left = options[cell]! & ~lost;
    const because = causesOf(readBy(move, shape));
    const clue = clueOf(move);
    const total = totalOf(move);
    const isPlaced = isSingle(left) && left !== 0 && !/point|pair|hold/.test(move.type);
    const reason = move.type === "place" ? shape.areas[move.unit]!.kind : REASONS[move.type];
    const digit = "digit" in move ? move.digit : lowest(isPlaced ? left : lost);
    return (
      chain.push({
        mark: markOf(cell, digit),
        on: isPlaced,
        reason: total ? "clue-total" : reason,
        because,
        ...(clue !== undefined && { clue }),
        ...(total && { total }),
        ...(move.type === "point" && { unit: shape.nameOf(move.unit) }),
        ...(move.type === "pair" && {
          pair: [move.cell, move.other].map((own) => placeOf(own, shape.size)),
        }),
        ...(!isPlaced && { without: membersOf(lost) }),
      }) - 1
    );
  }

  // Of what a pattern strikes, only what a later move needs is told.
  const { losses } = trial;
  const last = losses.at(-1)!;
  const isUsed = (at: number) =>
    losses[at]!.cell === last.cell ||
    losses.slice(at + 1).some(({ move, cell }) => {
      const [cells, digits] = readBy(move, shape);
      const isNarrowed = cell === losses[at]!.cell && /tie|argue|fit/.test(move.type);
      return (
        isNarrowed ||
        (move !== losses[at]!.move &&
          cells.includes(losses[at]!.cell) &&
          losses[at]!.digits & digits)
      );
    });
  const isOwnFailure = /place|tie|argue|fit/.test(last.move.type) && !totalOf(last.move);
  losses.forEach(({ move, cell, digits }, at) => {
    if (at === losses.length - 1 && isOwnFailure) return;
    if (at === 0 || isUsed(at)) gone.push({ cell, digits, by: at && state(move, cell, digits) });
    options[cell]! &= ~digits;
  });

  const failed = isOwnFailure ? clueOf(last.move) : undefined;
  const drawn = chainPattern([chain]);
  const lost = chain.flatMap(({ mark, without = [] }) =>
    without.map((digit) => markOf(cellOf(mark), digit)),
  );
  const marks = { ...drawn.marks, off: lost };
  const pattern = { ...drawn, marks, clues, cells: { pivot: [cellOf(mark)] } };
  if (last.move.type === "place") {
    const { unit, digit } = last.move;
    return { ...pattern, variant: "no-place", digits: [digit], units: { target: [unit] } };
  }
  if (failed === undefined)
    return { ...pattern, variant: "no-digit", cells: { ...pattern.cells, extra: [last.cell] } };
  // The clue that cannot be met comes last.
  const order = [...upTo(clues.length).filter((at) => at !== failed), failed];
  for (const one of chain) if (one.clue !== undefined) one.clue = order.indexOf(one.clue);
  return { ...pattern, variant: "no-way", clues: order.map((at) => clues[at]!) };
}

const REASONS = {
  point: "common-peer",
  pair: "naked-pair",
  hold: "clue-digit",
  tie: "clue",
  argue: "clue",
  fit: "clue",
} as const;

interface Reach {
  /** Whether patterns are tried when singles run out. */
  deep?: true;
  /** Whether the rule of 45 is used along the way. */
  withTotals?: true;
  /** The most rounds, and the most moves, of a proof. */
  longest?: number;
}

export const whatIfs = ({ deep, withTotals, longest = Infinity }: Reach): Search =>
  function* (view) {
    const { grid, options } = view;
    const trial = new Trial(grid.shape, options, withTotals ? totalParts(grid) : []);
    const cells = upTo(options.length).sort((a, b) => grid.count(a) - grid.count(b));
    const harmless = new Uint32Array(options.length);
    const proofs: { mark: number; moves: Move[] }[] = [];
    for (const mark of grid.marks(cells, ~0)) {
      if (trial.work > (proofs.length > 0 ? ENOUGH_WORK : MOST_WORK)) break;
      if (harmless[cellOf(mark)]! & (1 << digitOf(mark)) || grid.count(cellOf(mark)) < 2) continue;
      if (trial.follow(mark, Boolean(deep), longest)) proofs.push({ mark, moves: trial.proof() });
      // What follows from an assumption that leads nowhere leads nowhere itself.
      else if (longest === Infinity)
        trial.options.forEach((digits, cell) => isSingle(digits) && (harmless[cell]! |= digits));
    }
    // A cell with few candidates is nearer to its digit, which is worth a move or two.
    const costOf = ({ mark, moves }: (typeof proofs)[number]) =>
      moves.length + grid.count(cellOf(mark));
    const best = proofs
      .sort((a, b) => costOf(a) - costOf(b))
      .filter(({ moves }) => moves.length <= 3 * longest)
      .slice(0, COMPARED)
      .map(({ mark, moves }) => ({ mark, moves: trimmed(trial, mark, moves) }))
      .filter(({ moves }) => moves.length <= longest)
      .sort((a, b) => costOf(a) - costOf(b));
    for (const { mark, moves } of best) yield struck([mark], () => told(view, mark, moves));
  };
