// Arguments about which digits are greater: thermometers, signs, whispers, renbans and between lines.
import { lowest } from "../../geometry/bits.ts";
import type { Argument } from "./argument.ts";
import { atLeast, atMost, highest, type Options, unionIn } from "./options.ts";

/** Each cell is at least one more than the one before. */
export const rising =
  (cells: readonly number[], size: number): Argument =>
  (options, listener) => {
    const { length } = cells;
    listener.point?.({ variant: "room" });
    for (let at = 0; at < length; at++)
      listener.keep(cells[at]!, atLeast(at + 1) & atMost(size - length + at + 1));
    for (let at = 0, least = 0; at < length; at++) {
      const cell = cells[at]!;
      listener.keep(cell, atLeast(++least));
      if (lowest(options[cell]!) <= least) continue;
      least = lowest(options[cell]!);
      listener.point?.({ variant: "at-least", from: [cell], figure: least });
    }
    listener.point?.({ variant: "room" });
    for (let at = length - 1, most = size + 1; at >= 0; at--) {
      const cell = cells[at]!;
      listener.keep(cell, atMost(--most));
      if (highest(options[cell]!) >= most) continue;
      most = highest(options[cell]!);
      listener.point?.({ variant: "at-most", from: [cell], figure: most });
    }
  };

/** Where two low digits are too close, and two high ones, a whisper goes from one side to the other. */
export function alternating(cells: readonly number[], gap: number, size: number) {
  if (2 * gap < size || cells.length < 3) return undefined;
  const half = size >> 1;
  const sides = [atMost(half), atLeast(size + 1 - half)];
  const argument: Argument = (options, listener) => {
    for (let from = 0; from < cells.length; from++) {
      const side = sides.findIndex((digits) => (options[cells[from]!]! & ~digits) === 0);
      if (side < 0) continue;
      const figure = side ? size + 1 - half : half;
      listener.point?.({ variant: side ? "at-least" : "at-most", from: [cells[from]!], figure });
      return cells.forEach((cell, at) => listener.keep(cell, sides[(side + at + from) % 2]!));
    }
  };
  return argument;
}

/** Whether each cell can take one of the digits, and each digit has a cell. */
function hasRoom(options: Options, cells: readonly number[], digits: number): boolean {
  for (let i = 0; i < cells.length; i++) if ((options[cells[i]!]! & digits) === 0) return false;
  return (unionIn(options, cells) & digits) === digits;
}

/** The cells hold one of the runs of digits that fit. */
export const inARun =
  (cells: readonly number[], size: number): Argument =>
  (options, listener) => {
    const sets = [];
    let all = 0;
    for (let first = 1; first + cells.length - 1 <= size; first++) {
      const run = ((1 << cells.length) - 1) << first;
      if (!hasRoom(options, cells, run)) continue;
      sets.push(run);
      all |= run;
    }
    listener.point?.({ sets, figure: cells.length });
    for (const cell of cells) listener.keep(cell, all);
  };

/** Either end may be the low one, so a digit stays if it fits one way round. */
export function betweenEnds(cells: readonly number[]): Argument {
  const [ends, inner] = [[cells[0]!, cells.at(-1)!], cells.slice(1, -1)];
  return (options, listener) => {
    if (inner.length === 0) return;
    const forEnds = [0, 0];
    let forInner = 0;
    for (const low of [0, 1]) {
      const [lows, highs] = [options[ends[low]!]!, options[ends[1 - low]!]!];
      const within = atLeast(lowest(lows) + 1) & atMost(highest(highs) - 1);
      if (inner.some((cell) => (options[cell]! & within) === 0)) continue;
      let [below, above] = [~0, ~0];
      for (const cell of inner) {
        below &= atMost(highest(options[cell]! & within) - 1);
        above &= atLeast(lowest(options[cell]! & within) + 1);
      }
      forEnds[low]! |= below;
      forEnds[1 - low]! |= above;
      forInner |= within;
    }
    listener.point?.({ variant: "inside", from: ends });
    for (const cell of inner) listener.keep(cell, forInner);
    listener.point?.({ variant: "ends", from: inner });
    ends.forEach((cell, at) => listener.keep(cell, forEnds[at]!));
  };
}
