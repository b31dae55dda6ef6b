import { BarrenDigits } from "../../logic/barren-digits.ts";
import { countBits, lowest } from "../../geometry/bits.ts";
import { both, type CellSet, cellsIn, either } from "../../geometry/cell-set.ts";
import { inOrder, striking, type Finding, type Pattern, type Ranked } from "../../logic/finding.ts";
import { markOf, type Grid } from "../../logic/grid.ts";
import type { Technique } from "../../logic/techniques.ts";
import { COLUMN, kindOf, ROW, unitMaskOf } from "../../logic/units.ts";
import { type End, LinkList } from "./link-list.ts";

/** A strong link, in one direction: if the digit is not at `from`, it is at `to`. */
interface StrongLink {
  unit: number;
  from: End;
  to: End;
  grouped: boolean;
}

interface Search {
  digit: number;
  length: number;
  candidates: CellSet;
  /** The chain so far, as places in the list. */
  chain: number[];
  found: Ranked[];
}

const list = /* @__PURE__ */ new LinkList();
const barrenByLength: BarrenDigits[] = [];

/**
 * Strong links on one digit, joined end to end by ends that see each other. One of the two outer
 * ends then holds the digit, and no cell that sees both can.
 */
export function strongLinks(grid: Grid, length: 2 | 3 | 4): Finding[] {
  const found: Ranked[] = [];
  const barren = (barrenByLength[length] ??= new BarrenDigits());
  for (let digit = 1; digit <= 9; digit++) {
    const candidates = grid.cellsWith(digit);
    const count = countBits(candidates[0]) + countBits(candidates[1]) + countBits(candidates[2]);
    // Each link takes two candidates of its own, and one more must be left to strike.
    if (count <= 2 * length || barren.has(digit, candidates)) continue;
    const before = found.length;
    list.fill(grid, digit, candidates);
    const search = { digit, length, candidates, chain: [0], found };
    for (let link = 0; link < list.starts[27]!; link++) {
      search.chain[0] = link;
      extend(search, list.touches[link]! | list.touches[link ^ 1]!);
    }
    if (found.length === before) barren.add(digit, candidates);
  }
  return inOrder(found);
}

/** Links share no candidates, so none may lie in a unit that the chain has `touched`. */
function extend(search: Search, touched: number): void {
  const { chain } = search;
  const { units, exits, touches, starts } = list;
  const first = chain[0]!;
  const end = chain[chain.length - 1]! ^ 1;
  const isLast = chain.length + 1 === search.length;
  // A chain is told from the end in the earlier unit, and so only once.
  for (let link = isLast ? starts[units[first]! + 1]! : 0; link < starts[27]!; link++) {
    if ((exits[link]! & exits[end]!) === 0 || (touched & (1 << units[link]!)) !== 0) continue;
    chain.push(link);
    if (isLast) {
      const ring = (exits[first]! & exits[link ^ 1]!) !== 0;
      const atJoint = ring && (search.length > 2 || list.areSeen(end, link));
      if (atJoint || list.areSeen(first, link ^ 1)) offer(search, ring);
    } else extend(search, touched | touches[link]! | touches[link ^ 1]!);
    chain.pop();
  }
}

function offer({ digit, candidates, chain, found }: Search, ring: boolean): void {
  const links = chain.map((link): StrongLink => {
    const [from, to] = [list.endAt(link), list.endAt(link ^ 1)];
    return { unit: list.units[link]!, from, to, grouped: from.cells.length + to.cells.length > 2 };
  });
  const victims = victimsOf(links, ring, candidates);
  if (victims.length > 0) found.push(rank(digit, links, ring, victims));
}

/** The unit in which two ends meet; a line rather than a box. */
const meeting = (a: End, b: End) => lowest(a.within & b.within);

function victimsOf(chain: StrongLink[], ring: boolean, candidates: CellSet): number[] {
  let spared = 0;
  let seen = both(chain[0]!.from.seenBy, chain[chain.length - 1]!.to.seenBy);
  for (let i = 0; i < chain.length; i++) {
    spared |= 1 << chain[i]!.unit;
    if (i === 0) continue;
    // In a ring, every joint is a pair of outer ends.
    if (ring) seen = either(seen, both(chain[i - 1]!.to.seenBy, chain[i]!.from.seenBy));
    else spared |= 1 << meeting(chain[i - 1]!.to, chain[i]!.from);
  }
  const victims = [];
  for (const cell of cellsIn(both(seen, candidates)))
    if ((unitMaskOf(cell) & spared) === 0) victims.push(cell);
  return victims;
}

function rank(digit: number, chain: StrongLink[], ring: boolean, victims: number[]): Ranked {
  let rows = 0;
  let columns = 0;
  let grouped = 0;
  for (let i = 0; i < chain.length; i++) {
    if (kindOf(chain[i]!.unit) === ROW) rows++;
    if (kindOf(chain[i]!.unit) === COLUMN) columns++;
    if (chain[i]!.grouped) grouped++;
  }
  const boxes = chain.length - rows - columns;
  // Parallel lines are the easiest to see. Crossing lines add a tenth, and so do boxes.
  const added = grouped > 0 ? 3 : Math.min(rows, columns, 1) + Math.min(boxes, 1);
  const strikes = [];
  for (let i = 0; i < victims.length; i++) strikes.push(markOf(victims[i]!, digit));
  const finding = striking(
    nameOf(chain.length, added, boxes),
    strikes,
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
  const groups = ends.map((end) => end.cells.map((cell) => markOf(cell, digit)));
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
