import { lowest } from "../../geometry/bits.ts";
import { both, type CellSet, cellsIn, countShared, either } from "../../geometry/cell-set.ts";
import { ALONG_COLUMN, ALONG_ROW, type Shape } from "../../geometry/shape.ts";
import { BarrenDigits } from "../../logic/barren-digits.ts";
import { type Finding, inOrder, type Pattern, type Ranked, striking } from "../../logic/finding.ts";
import type { Grid } from "../../logic/grid.ts";
import { misfitsOf, withMisfits } from "../../logic/misfits.ts";
import type { Technique } from "../../logic/techniques.ts";
import { marksOf } from "../../logic/victims.ts";
import { type End, meeting, strongLinksIn } from "./link-list.ts";

/** A strong link, in one direction: if the digit is not at `from`, it is at `to`. */
interface StrongLink {
  unit: number;
  from: End;
  to: End;
  grouped: boolean;
}

interface Search {
  shape: Shape;
  digit: number;
  length: number;
  /** Those that a chain might strike. */
  candidates: CellSet;
  ends: End[];
  /** The chain so far, as the places in `ends` from which its links lead. */
  chain: number[];
  found: Ranked[];
}

/** Each end's exits, with the two words laid over each other. Two ends meet only if these do. */
const anyExits = /* @__PURE__ */ new Int32Array(256);

const barrenByLength: BarrenDigits[] = [];

/**
 * Strong links on one digit, joined end to end by ends that see each other. One of the two outer
 * ends then holds the digit, and no cell that sees both can.
 */
export function strongLinks(grid: Grid, length: 2 | 3 | 4): Finding[] {
  const { shape } = grid;
  const found: Ranked[] = [];
  const barren = (barrenByLength[length] ??= new BarrenDigits());
  for (let fresh = withMisfits(grid, barren.freshIn(grid)); fresh !== 0; fresh &= fresh - 1) {
    const digit = lowest(fresh);
    const candidates = grid.cellsWith(digit);
    // Each link takes two candidates of its own, and one more must be left to strike.
    if (countShared(candidates, candidates) <= 2 * length) continue;
    const before = found.length;
    const ends = strongLinksIn(grid, digit, candidates);
    for (let i = 0; i < ends.length; i++) anyExits[i] = ends[i]!.lowExits | ends[i]!.highExits;
    const search = {
      shape,
      digit,
      length,
      candidates: misfitsOf(grid, digit),
      ends,
      chain: [],
      found,
    };
    for (let link = 0; link < ends.length; link++) extend(search, link, 0, 0);
    if (found.length === before) barren.add(grid, 1 << digit);
  }
  return inOrder(found);
}

/** Adds a link. Links share no candidates, so none may lie in a unit that the chain has touched. */
function extend(search: Search, link: number, lowTouched: number, highTouched: number): void {
  const { chain, ends } = search;
  const end = ends[link ^ 1]!;
  lowTouched |= ends[link]!.lowTouched | end.lowTouched;
  highTouched |= ends[link]!.highTouched | end.highTouched;
  const isLast = chain.push(link) + 1 === search.length;
  const first = ends[chain[0]!]!;
  const { lowExits, highExits } = end;
  // A chain is told from the end in the earlier unit, and so only once.
  for (let next = isLast ? chain[0]! + 1 : 0; next < ends.length; next++) {
    if ((anyExits[next]! & (lowExits | highExits)) === 0) continue;
    const start = ends[next]!;
    if (((lowExits & start.lowExits) | (highExits & start.highExits)) === 0) continue;
    if ((lowTouched & start.lowUnit) | (highTouched & start.highUnit)) continue;
    if (!isLast) {
      extend(search, next, lowTouched, highTouched);
      continue;
    }
    const last = ends[next ^ 1]!;
    const ring = ((first.lowExits & last.lowExits) | (first.highExits & last.highExits)) !== 0;
    const atJoint = ring && (search.length > 2 || areSeen(end, start, search.candidates));
    if (atJoint || areSeen(first, last, search.candidates)) offer(search, [...chain, next], ring);
  }
  chain.pop();
}

/** Whether some candidate sees both of two ends. */
function areSeen({ seenBy: a }: End, { seenBy: b }: End, candidates: CellSet): boolean {
  let common = 0;
  for (let i = 0; i < a.length; i++) common |= a[i]! & b[i]! & candidates[i]!;
  return common !== 0;
}

function offer({ shape, digit, candidates, ends, found }: Search, chain: number[], ring: boolean) {
  const links = chain.map((link): StrongLink => {
    const [from, to] = [ends[link]!, ends[link ^ 1]!];
    return { unit: from.unit, from, to, grouped: from.cells.length + to.cells.length > 2 };
  });
  const victims = victimsOf(shape, links, ring, candidates);
  if (victims.length > 0) found.push(rank(shape, digit, links, ring, victims));
}

function victimsOf(shape: Shape, chain: StrongLink[], ring: boolean, candidates: CellSet) {
  const spared = chain.map(({ unit }) => unit);
  let seen = both(chain[0]!.from.seenBy, chain[chain.length - 1]!.to.seenBy);
  for (let i = 1; i < chain.length; i++) {
    const [to, from] = [chain[i - 1]!.to, chain[i]!.from];
    // In a ring, every joint is a pair of outer ends.
    if (ring) seen = either(seen, both(to.seenBy, from.seenBy));
    else spared.push(meeting(to, from));
  }
  return cellsIn(both(seen, candidates)).filter(
    (cell) => !spared.some((unit) => shape.isIn(cell, unit)),
  );
}

function rank(
  shape: Shape,
  digit: number,
  chain: StrongLink[],
  ring: boolean,
  victims: number[],
): Ranked {
  const rows = chain.filter(({ unit }) => shape.sideOf(unit) === ALONG_ROW).length;
  const columns = chain.filter(({ unit }) => shape.sideOf(unit) === ALONG_COLUMN).length;
  const grouped = chain.filter((link) => link.grouped).length;
  const boxes = chain.length - rows - columns;
  // Parallel lines are the easiest to see. Crossing lines add a tenth, and so do boxes.
  const added = grouped > 0 ? 3 : Math.min(rows, columns, 1) + Math.min(boxes, 1);
  const finding = striking(
    nameOf(chain.length, added, boxes),
    marksOf(victims, digit),
    () => describe(digit, chain, ring),
    chain.length === 2 ? 0 : added,
  );
  return [finding, -victims.length, grouped, rows + columns, Math.min(rows, columns), columns];
}

/** Each form of two links has its own name, and its rating with it. */
function nameOf(length: number, added: number, boxes: number): Technique {
  if (length > 2) return length === 3 ? "three-strong-links" : "four-strong-links";
  if (added === 1) return boxes > 0 ? "turbot-fish" : "two-string-kite";
  return added === 0 ? "skyscraper" : "grouped-strong-links";
}

function describe(digit: number, chain: StrongLink[], ring: boolean): Pattern {
  const ends = chain.flatMap((link) => [link.from, link.to]);
  const groups = ends.map((end) => marksOf(end.cells, digit));
  const joined = ring ? groups : groups.slice(0, -1);
  return {
    variant: ring ? "ring" : "plain",
    digits: [digit],
    units: { base: chain.map((link) => link.unit) },
    cells: { pattern: ends.flatMap((end) => end.cells) },
    marks: ring
      ? { pattern: groups.flat() }
      : { pattern: groups.slice(1, -1).flat(), extra: [...groups[0]!, ...groups.at(-1)!] },
    links: joined.map((group, i) => [group, groups[(i + 1) % groups.length]!, i % 2 === 0]),
  };
}
