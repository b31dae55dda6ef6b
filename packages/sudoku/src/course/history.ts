// What a game's log says happened, move by move, set against the solution.
import { changesBoard, type LogEntry } from "../game/log.ts";
import { LINK, makeEntry, type Played, positionOf } from "../game/play.ts";
import { copyOf, type BoardState, startOf } from "../game/position.ts";
import { bitOf } from "../geometry/digits.ts";

export interface Instant {
  /** How many of the log's entries had been made. */
  entries: number;
  /** What the game's clock showed. */
  ms: number;
}

export interface Slip extends Instant {
  kind: "slip";
  cell: number;
  digit: number;
  /** `clash`: the cell saw that digit already. `note`: the right digit was struck from the notes. */
  fault: "wrong" | "clash" | "note";
  /** How long it stayed on the board. Absent if it was never mended. */
  stood?: number;
}

export type Snapshot = Instant & { position: BoardState };

/** The time from one right digit to the next, or to giving up. */
export interface Stretch {
  from: number;
  to: Instant;
  /** The board that was looked at for longest. */
  studied: Snapshot;
  /** The right digit that ended it, with the board that it was written on. */
  found?: { cell: number; on: Snapshot; helped: boolean };
}

export interface History {
  /** Cells that were filled in before the player took over. */
  inherited: number[];
  stretches: Stretch[];
  slips: (Slip & { on: Snapshot })[];
  /** One for each board, however often it was asked about. A hint `withSlip` only pointed that out. */
  hints: (Snapshot & { withSlip: boolean })[];
}

function after(game: Played, index: number, before: BoardState): BoardState {
  const entry = game.log[index]!;
  if (entry.move.type === "undo" || entry.move.type === "redo")
    return positionOf({ ...game, log: game.log.slice(0, index + 1) });
  if (!changesBoard(entry)) return before;
  const position = copyOf(before);
  makeEntry(position, entry);
  return position;
}

/** A link's progress, and the summary that stands for a log which was cut, were not played here. */
function inheritedIn({ log }: Played): number {
  const cut = log.map(({ move }) => move.type).lastIndexOf("cut");
  const own = log.findIndex(
    ({ by, ms }, index) => index > cut && by !== LINK && ms !== log[cut]?.ms,
  );
  return own < 0 ? log.length : own;
}

function faultOf(
  { move }: LogEntry,
  was: BoardState,
  now: BoardState,
  cell: number,
  right: number,
) {
  const digit = now.digits[cell]!;
  if (move.type === "digit" && digit && digit !== right && digit !== was.digits[cell]) {
    const clashes = now.shape.peers[cell]!.some((peer) => now.digits[peer] === digit);
    return { digit, fault: clashes ? ("clash" as const) : ("wrong" as const) };
  }
  // Only automatic notes are known to list all that the player holds possible.
  const struck = was.centre[cell]! & ~now.centre[cell]! & bitOf(right);
  const isNote = move.type === "centre" && now.automatic && struck;
  return isNote ? { digit: right, fault: "note" as const } : undefined;
}

const stands = ({ cell, digit, fault }: Slip, { digits, centre }: BoardState) =>
  fault === "note" ? !digits[cell] && !(centre[cell]! & bitOf(digit)) : digits[cell] === digit;

/** A wrong digit, or notes that lack the right one. */
const hasSlip = ({ digits, centre, automatic }: BoardState, solution: readonly number[]) =>
  solution.some((right, cell) =>
    digits[cell]
      ? digits[cell] !== right
      : (automatic || centre[cell]) && !(centre[cell]! & bitOf(right)),
  );

export function historyOf(game: Played, solution: readonly number[]): History {
  const entries = inheritedIn(game);
  const start = entries
    ? positionOf({ ...game, log: game.log.slice(0, entries) })
    : startOf(game.puzzle);
  const cells = [...solution.keys()];
  const inherited = cells.filter((cell) => start.digits[cell] === solution[cell]);
  const history: History = { inherited, stretches: [], slips: [], hints: [] };

  let board: Snapshot = { entries, ms: game.log[entries - 1]?.ms ?? 0, position: start };
  let open = { from: board.ms, studied: board, longest: -1, helped: false };
  for (let index = entries; index < game.log.length; index++) {
    const entry = game.log[index]!;
    const [{ move }, on, was] = [entry, board, board.position];
    if (move.type === "pause") continue;
    // Two devices' clocks may disagree about the order.
    const now = { entries: index + 1, ms: Math.max(on.ms, entry.ms) };
    const position = after(game, index, was);
    board = { ...now, position };
    if (now.ms - on.ms > open.longest) open = { ...open, studied: on, longest: now.ms - on.ms };

    for (const slip of history.slips)
      if (slip.stood === undefined && !stands(slip, position)) slip.stood = now.ms - slip.ms;
    for (const cell of cells) {
      const fault = faultOf(entry, was, position, cell, solution[cell]!);
      if (fault) history.slips.push({ kind: "slip", ...now, cell, ...fault, on });
    }
    if (move.type === "aid" && move.aid === "hint") {
      const withSlip = hasSlip(position, solution);
      if (history.hints.at(-1)?.position !== position) history.hints.push({ ...board, withSlip });
      open.helped ||= !withSlip;
    }

    const isNew = (cell: number) =>
      position.digits[cell] === solution[cell] && was.digits[cell] !== solution[cell];
    const endings = cells.filter(isNew).map((cell) => ({ cell, on, helped: open.helped }));
    for (const found of move.type === "give-up" ? [undefined] : endings) {
      history.stretches.push({ from: open.from, to: now, studied: open.studied, found });
      open = { from: now.ms, studied: board, longest: -1, helped: false };
    }
  }
  return history;
}
