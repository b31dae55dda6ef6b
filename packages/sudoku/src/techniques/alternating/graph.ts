import { membersOf, sizeOf } from "../../geometry/bits.ts";
import { upTo } from "../../geometry/cells.ts";
import { perShape } from "../../geometry/shape.ts";
import { type AlmostLocked, clash, type Group, groupOf } from "../../logic/almost-locked.ts";
import { markOf } from "../../logic/grid.ts";
import type { Scene } from "../../logic/scene.ts";
import type { Tie } from "../../logic/ties.ts";

/** What a kind of chain is made of. */
export interface Parts {
  /** Strong links within a cell, and those within a unit. */
  cells?: boolean;
  units?: boolean;
  /** Whether a digit's candidates where a line crosses a box may stand as one. */
  groups?: boolean;
  sets?: boolean;
}

/** Why one end is true if the other is false: they are all that a cell, a unit or a set has. */
export type Ground = "cell" | number | AlmostLocked;

export interface ChainNode extends Group {
  id: number;
  strong: { to: ChainNode; ground: Ground }[];
  weak: ChainNode[];
  /** The marks that it rules out through a clue, each with its tie. */
  tied: Map<number, Tie> | undefined;
}

/** For each unit, the places in which another crosses it for more than one cell. */
const segmentsOn = /* @__PURE__ */ perShape((shape) =>
  shape.units.map((_, unit) =>
    shape.units
      .map((_, other) => (other === unit ? 0 : shape.shared(unit, other)))
      .filter((places) => sizeOf(places) > 1),
  ),
);

/** The ways to cover a digit's places in a unit with two ends, each a cell or within one of the segments. */
function splitsOf(places: number, segments: number[]): [number, number][] {
  if (sizeOf(places) === 2) return [[places & -places, places & (places - 1)]];
  return segments.flatMap((segment): [number, number][] => {
    const [inside, outside] = [places & segment, places & ~segment];
    const isEnd = sizeOf(outside) === 1 || segments.some((other) => (outside & ~other) === 0);
    return inside && outside && isEnd ? [[inside, outside]] : [];
  });
}

export const inOneCell = (a: Group, b: Group): boolean =>
  a.cells.length === 1 && b.cells.length === 1 && a.cells[0] === b.cells[0];

export const tieBetween = ({ tied }: ChainNode, { cells, digit }: Group): Tie | undefined =>
  cells.length === 1 ? tied?.get(markOf(cells[0]!, digit)) : undefined;

function addTies(node: ChainNode, { grid, ties }: Scene): void {
  for (const tie of (node.cells.length === 1 && ties?.()[node.cells[0]!]) || []) {
    const seen = grid.shape.sees(tie.from, tie.to) ? 1 << node.digit : 0;
    for (const mark of grid.marks([tie.to], ~tie.partners[node.digit]! & ~seen))
      (node.tied ??= new Map()).set(mark, tie);
  }
}

/** Only what has a strong link can be in a chain, so nothing else gets a node. */
export function graphOf(scene: Scene, parts: Parts): ChainNode[] {
  const { grid } = scene;
  const nodes: ChainNode[] = [];
  /** By digit, and then by the cells as the characters of a string. */
  const known = upTo(grid.shape.size + 1).map(() => new Map<string, ChainNode>());
  const nodeOf = (digit: number, cells: number[]) => {
    const key = String.fromCharCode(...cells);
    let node = known[digit]!.get(key);
    if (!node) {
      const { set, seenBy } = groupOf(grid, digit, cells);
      node = { digit, cells, set, seenBy, id: nodes.length, strong: [], weak: [], tied: undefined };
      known[digit]!.set(key, node);
      nodes.push(node);
    }
    return node;
  };
  const joined = new Set<number>();
  const join = (a: ChainNode, b: ChainNode, ground: Ground) => {
    // A number that no other pair has.
    const key = (Math.max(a.id, b.id) * (Math.max(a.id, b.id) + 1)) / 2 + Math.min(a.id, b.id);
    if (joined.has(key)) return;
    joined.add(key);
    a.strong.push({ to: b, ground });
    b.strong.push({ to: a, ground });
  };

  for (let cell = 0; parts.cells && cell < grid.shape.cellCount; cell++) {
    const [x, y, more] = membersOf(grid.digits[cell]!);
    if (x && y && !more) join(nodeOf(x, [cell]), nodeOf(y, [cell]), "cell");
  }
  for (let unit = 0; parts.units && unit < grid.shape.units.length; unit++) {
    const segments = parts.groups ? segmentsOn(grid.shape)[unit]! : [];
    for (let digit = 1; digit <= grid.shape.size; digit++) {
      for (const [a, b] of splitsOf(grid.placesOf(unit, digit), segments))
        join(
          nodeOf(digit, grid.shape.cellsAt(unit, a)),
          nodeOf(digit, grid.shape.cellsAt(unit, b)),
          unit,
        );
    }
  }
  for (const set of parts.sets ? scene.sets : []) {
    // A digit that nothing outside the set sees leads nowhere.
    const ends = set.groups
      .filter(({ seenBy }) => seenBy.some(Boolean))
      .map(({ digit, cells }) => nodeOf(digit, cells));
    for (let i = 0; i < ends.length; i++)
      for (let j = i + 1; j < ends.length; j++) join(ends[i]!, ends[j]!, set);
  }

  const changesDigit = Boolean(parts.cells && parts.units);
  if (changesDigit) for (const node of nodes) addTies(node, scene);
  addWeakLinks(nodes, changesDigit);
  return nodes;
}

/** Each node gets its rivals in order. */
function addWeakLinks(nodes: ChainNode[], changesDigit: boolean): void {
  // Most nodes are groups, and a group can clash only with nodes of its own digit.
  const byDigit: ChainNode[][] = [];
  for (const node of nodes) (byDigit[node.digit] ??= []).push(node);
  for (const a of nodes) {
    const others = changesDigit && a.cells.length === 1 ? nodes : byDigit[a.digit]!;
    for (let i = others.indexOf(a) + 1; i < others.length; i++) {
      const b = others[i]!;
      const areRivals = a.digit === b.digit ? clash(a, b) : inOneCell(a, b);
      if (!areRivals && !(a.tied && tieBetween(a, b))) continue;
      a.weak.push(b);
      b.weak.push(a);
    }
  }
}
