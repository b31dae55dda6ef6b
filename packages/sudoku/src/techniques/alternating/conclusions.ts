import { membersOf } from "../../geometry/bits.ts";
import { both, overlap } from "../../geometry/cell-set.ts";
import type { Pattern } from "../../logic/finding.ts";
import { cellOf, digitOf, type Grid, markOf } from "../../logic/grid.ts";
import type { StepVariant } from "../../logic/step.ts";
import type { AlmostLocked, Group } from "../../logic/almost-locked.ts";
import { litTie, type Tie } from "../../logic/ties.ts";
import { marksIn, marksOf } from "../../logic/victims.ts";
import { type ChainNode, type Ground, inOneCell, tieBetween } from "./graph.ts";

const seesCell = (single: Group, other: Group) =>
  single.cells.length === 1 && overlap(single.set, other.seenBy);

/** A quick test of whether `ruledOutByBoth` may have anything. */
export const areRelated = (a: ChainNode, b: ChainNode): boolean =>
  Boolean(a.tied ?? b.tied) ||
  (a.digit === b.digit
    ? overlap(a.seenBy, b.seenBy)
    : seesCell(a, b) || seesCell(b, a) || inOneCell(a, b));

/** Of the marks that one end rules out through a clue, those that the other rules out too. */
function tiedOut({ shape }: Grid, { tied }: ChainNode, other: ChainNode): number[] {
  const isRival = (mark: number) =>
    other.cells.every((cell) =>
      digitOf(mark) === other.digit ? shape.sees(cell, cellOf(mark)) : cell === cellOf(mark),
    );
  return tied ? [...tied.keys()].filter((mark) => other.tied?.has(mark) || isRival(mark)) : [];
}

/** The candidates that go if either of two ends is true. */
export function ruledOutByBoth(grid: Grid, a: ChainNode, b: ChainNode): number[] {
  const seen = seenByBoth(grid, a, b);
  return a.tied || b.tied ? [...seen, ...tiedOut(grid, a, b), ...tiedOut(grid, b, a)] : seen;
}

function seenByBoth(grid: Grid, a: Group, b: Group): number[] {
  if (inOneCell(a, b)) return grid.marks(a.cells, ~(1 << a.digit) & ~(1 << b.digit));
  if (a.digit === b.digit) return marksIn(both(a.seenBy, b.seenBy), a.digit);
  const strikes = [];
  if (seesCell(a, b)) strikes.push(markOf(a.cells[0]!, b.digit));
  if (seesCell(b, a)) strikes.push(markOf(b.cells[0]!, a.digit));
  return strikes;
}

/** A path's even nodes are false and its odd ones true. This is why node `i + 1` is true. */
const groundAt = (path: ChainNode[], i: number): Ground =>
  path[i]!.strong.find(({ to }) => to === path[i + 1])!.ground;

const isSet = (ground: Ground): ground is AlmostLocked => typeof ground === "object";

export const setsAlong = (path: ChainNode[]): AlmostLocked[] =>
  path.flatMap((_, i) => (i % 2 === 0 ? [groundAt(path, i)].filter(isSet) : []));

/** Round a loop, one side of each weak link is true, and each set lacks one of its two ends. */
export function ruledOutByLoop(grid: Grid, path: ChainNode[]): number[] {
  const strikes = [];
  for (let i = 0; i < path.length; i += 2) {
    strikes.push(...ruledOutByBoth(grid, path[i + 1]!, path[(i + 2) % path.length]!));
    const set = groundAt(path, i);
    if (!isSet(set)) continue;
    for (const digit of membersOf(set.digits & ~(1 << path[i]!.digit) & ~(1 << path[i + 1]!.digit)))
      strikes.push(...marksIn(set.groups[digit]!.seenBy, digit));
  }
  return strikes;
}

export function chainDrawing(path: ChainNode[], variant: StepVariant, strikes: number[]): Pattern {
  const groups = path.map(({ cells, digit }) => marksOf(cells, digit));
  const sets = setsAlong(path);
  const ends = [...path[0]!.cells, ...path.at(-1)!.cells];
  const ties: Tie[] = [];
  const lit = (tie: Tie) => (ties.includes(tie) ? ties.indexOf(tie) : ties.push(tie) - 1);
  for (const { tied } of variant === "ring" ? path : [path[0]!, path.at(-1)!])
    for (const mark of strikes) if (tied?.has(mark)) lit(tied.get(mark)!);
  const within = (i: number) => {
    const [node, next] = [path[i]!, path[(i + 1) % path.length]!];
    const tie = tieBetween(node, next);
    if (i % 2 === 1) return tie ? { clue: lit(tie) } : inOneCell(node, next) ? "cell" : "sight";
    const ground = groundAt(path, i);
    return isSet(ground) ? { set: sets.indexOf(ground) } : ground;
  };
  return {
    // What a clue rules out need not see either end.
    variant: variant === "same-digit" && ties.length > 0 ? "two-digits" : variant,
    digits: [...new Set(path.map(({ digit }) => digit))].sort((a, b) => a - b),
    cells: {
      pivot: ends,
      pattern: path.flatMap(({ cells }) => cells).filter((cell) => !ends.includes(cell)),
    },
    marks: {
      off: groups.filter((_, i) => i % 2 === 0).flat(),
      on: groups.filter((_, i) => i % 2 === 1).flat(),
    },
    links: (variant === "ring" ? groups : groups.slice(0, -1)).map((group, i) => [
      group,
      groups[(i + 1) % groups.length]!,
      i % 2 === 0,
      within(i),
    ]),
    ...(sets.length > 0 && { sets }),
    ...(ties.length > 0 && { clues: ties.map(litTie) }),
  };
}
