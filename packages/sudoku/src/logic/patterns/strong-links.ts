import { lowest, sizeOf } from "../bits.ts";
import { both, cellsIn, either, overlap, seeingAll, type CellSet } from "../cell-set.ts";
import { inOrder, striking, type Finding, type Pattern, type Ranked } from "../finding.ts";
import { markOf, type Grid } from "../grid.ts";
import type { Technique } from "../techniques.ts";
import { BOX, cellsAt, COLUMN, kindOf, ROW, unitMaskOf } from "../units.ts";
import { splitBox, splitLine, type Split } from "./link-splits.ts";

interface End {
  cells: number[];
  /** The units that hold all of its cells, and those that hold any. */
  within: number;
  touches: number;
  /** The digit's other candidates that see all of its cells. */
  seenBy: CellSet;
}

/** A strong link, in one direction: if the digit is not at `from`, it is at `to`. */
interface StrongLink {
  unit: number;
  from: End;
  to: End;
  grouped: boolean;
}

/** The splits of each set of places, for lines and then for boxes, kept as they are met. */
const splits: (Split[] | undefined)[] = /* @__PURE__ */ new Array(1024);

function endOf(unit: number, places: number, candidates: CellSet): End {
  const cells = cellsAt(unit, places);
  let within = -1;
  let touches = 0;
  for (let i = 0; i < cells.length; i++) {
    within &= unitMaskOf(cells[i]!);
    touches |= unitMaskOf(cells[i]!);
  }
  return { cells, within, touches, seenBy: seeingAll(cells, candidates) };
}

function linksOf(grid: Grid, digit: number): StrongLink[] {
  const links = [];
  const candidates = grid.cellsWith(digit);
  for (let unit = 0; unit < 27; unit++) {
    const places = grid.placesOf(unit, digit);
    if (places === 0) continue;
    const options =
      unit >= BOX
        ? (splits[512 + places] ??= splitBox(places))
        : (splits[places] ??= splitLine(places));
    for (const split of options) {
      const a = endOf(unit, split[0], candidates);
      const b = endOf(unit, split[1], candidates);
      const grouped = sizeOf(places) > 2;
      links.push({ unit, from: a, to: b, grouped }, { unit, from: b, to: a, grouped });
    }
  }
  return links;
}

/**
 * Strong links on one digit, joined end to end by ends that see each other. One of the two outer
 * ends then holds the digit, and no cell that sees both can.
 */
export function strongLinks(grid: Grid, length: 2 | 3 | 4): Finding[] {
  const found: Ranked[] = [];
  for (let digit = 1; digit <= 9; digit++) {
    const search = { digit, length, links: linksOf(grid, digit), found };
    for (const link of search.links) extend(search, [link], link.from.touches | link.to.touches);
  }
  return inOrder(found);
}

interface Search {
  digit: number;
  length: number;
  links: StrongLink[];
  found: Ranked[];
}

/** Links share no candidates, so none may lie in a unit that the chain has `touched`. */
function extend(search: Search, chain: StrongLink[], touched: number): void {
  const { links } = search;
  const first = chain[0]!;
  const joint = chain[chain.length - 1]!.to.within;
  for (let i = 0; i < links.length; i++) {
    const link = links[i]!;
    if ((link.from.within & joint) === 0 || (touched & (1 << link.unit)) !== 0) continue;
    chain.push(link);
    if (chain.length < search.length) {
      extend(search, chain, touched | link.from.touches | link.to.touches);
    } else if (first.unit < link.unit) {
      const ring = (first.from.within & link.to.within) !== 0;
      const victims =
        ring || overlap(first.from.seenBy, link.to.seenBy) ? victimsOf(chain, ring) : [];
      if (victims.length > 0) search.found.push(rank(search.digit, [...chain], ring, victims));
    }
    chain.pop();
  }
}

/** The unit in which two ends meet; a line rather than a box. */
const meeting = (a: End, b: End) => lowest(a.within & b.within);

function victimsOf(chain: StrongLink[], ring: boolean): number[] {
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
  for (const cell of cellsIn(seen)) if ((unitMaskOf(cell) & spared) === 0) victims.push(cell);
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
