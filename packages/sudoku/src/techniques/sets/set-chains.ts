// Almost locked sets in a row, each tied to the next by a digit that only one of the two can hold.
// If the first set lacks z, it needs its tie; the second then needs its next tie; and so on, until
// the last set needs z. So z is in the first set or in the last.
import { lowest, membersOf, sizeOf } from "../../geometry/bits.ts";
import { both, overlap } from "../../geometry/cell-set.ts";
import type { Finding, Pattern } from "../../logic/finding.ts";
import type { Technique } from "../../logic/techniques.ts";
import { type Scene, Shortest } from "../../logic/scene.ts";
import { marksIn, marksOf } from "../../logic/victims.ts";
import { type AlmostLocked, clash } from "../../logic/almost-locked.ts";

interface Tie {
  /** An index among the sets. */
  to: number;
  digit: number;
}

const MOST_SETS = 6;

const knownTies = /* @__PURE__ */ new WeakMap<AlmostLocked[], Tie[][]>();

function tiesOf(sets: AlmostLocked[]): Tie[][] {
  if (knownTies.has(sets)) return knownTies.get(sets)!;
  const ties = sets.map((): Tie[] => []);
  for (let a = 0; a < sets.length; a++) {
    for (let b = a + 1; b < sets.length; b++) {
      for (let rest = sets[a]!.digits & sets[b]!.digits; rest !== 0; rest &= rest - 1) {
        const digit = lowest(rest);
        if (!clash(sets[a]!.groups[digit]!, sets[b]!.groups[digit]!)) continue;
        ties[a]!.push({ to: b, digit });
        ties[b]!.push({ to: a, digit });
      }
    }
  }
  knownTies.set(sets, ties);
  return ties;
}

/** Those of the digits that some candidate sees wherever both sets have them. */
function endDigits(first: AlmostLocked, last: AlmostLocked, among: number): number {
  let digits = 0;
  for (let rest = first.digits & last.digits & among; rest !== 0; rest &= rest - 1) {
    const z = lowest(rest);
    if (overlap(first.groups[z]!.seenBy, last.groups[z]!.seenBy)) digits |= 1 << z;
  }
  return digits;
}

const seeingBoth = (first: AlmostLocked, last: AlmostLocked, digits: number) =>
  membersOf(digits).flatMap((z) =>
    marksIn(both(first.groups[z]!.seenBy, last.groups[z]!.seenBy), z),
  );

const marksAt = (set: AlmostLocked, digit: number) => marksOf(set.groups[digit]!.cells, digit);
const cellCount = (sets: AlmostLocked[]) => sets.reduce((sum, set) => sum + set.cells.length, 0);

function drawing(sets: AlmostLocked[], ties: number[], ends: number): Pattern {
  const links = ties.map((digit, i) => {
    const [from, to] = [sets[i]!, sets[(i + 1) % sets.length]!];
    return [marksAt(from, digit), marksAt(to, digit), false] as const;
  });
  return {
    variant: ends === 0 ? "ring" : "plain",
    digits: [...ties, ...membersOf(ends)],
    cells: { pattern: sets.flatMap((set) => set.cells) },
    marks: {
      pattern: links.flatMap(([from, to]) => [...from, ...to]),
      extra: membersOf(ends).flatMap((z) => [...marksAt(sets[0]!, z), ...marksAt(sets.at(-1)!, z)]),
    },
    links,
    sets,
  };
}

function offerChain(kept: Shortest, name: Technique, sets: AlmostLocked[], ties: number[]): void {
  const [first, last] = [sets[0]!, sets.at(-1)!];
  const ends = endDigits(first, last, ~(1 << ties[0]!) & ~(1 << ties.at(-1)!));
  if (ends === 0 || new Set(sets).size < sets.length) return;
  const length = cellCount(sets) + sets.length;
  kept.offer(name, seeingBoth(first, last, ends), length, () => drawing(sets, ties, ends));
}

/** Two sets. With two ties, each takes one, and both are locked. */
export function setPairs(scene: Scene): Finding[] {
  const { sets } = scene;
  const kept = new Shortest(scene);
  tiesOf(sets).forEach((ties, index) => {
    const digitsTo = new Map<number, number>();
    for (const { to, digit } of ties)
      if (to > index) digitsTo.set(to, (digitsTo.get(to) ?? 0) | (1 << digit));
    for (const [to, digits] of digitsTo) {
      const pair = [sets[index]!, sets[to]!] as [AlmostLocked, AlmostLocked];
      if (cellCount(pair) + 2 > kept.limit) break;
      if (sizeOf(digits) === 1) offerChain(kept, "als-xz", pair, [lowest(digits)]);
      if (sizeOf(digits) !== 2) continue;
      const own = pair.flatMap((set) => seeingBoth(set, set, set.digits & ~digits));
      kept.offer("als-xz", [...seeingBoth(...pair, digits), ...own], cellCount(pair) + 2, () =>
        drawing(pair, membersOf(digits), 0),
      );
    }
  });
  return kept.findings;
}

export function setWings(scene: Scene): Finding[] {
  const { sets } = scene;
  const kept = new Shortest(scene);
  tiesOf(sets).forEach((ties, index) => {
    const pivot = sets[index]!;
    for (let i = 0; i < ties.length; i++) {
      const [first, x] = [sets[ties[i]!.to]!, ties[i]!.digit];
      for (let j = i + 1; j < ties.length; j++) {
        const [last, y] = [sets[ties[j]!.to]!, ties[j]!.digit];
        if (first.cells.length + pivot.cells.length + last.cells.length + 3 > kept.limit) break;
        if (x !== y && endDigits(first, last, ~(1 << x) & ~(1 << y)) !== 0)
          offerChain(kept, "als-xy-wing", [first, pivot, last], [x, y]);
      }
    }
  });
  return kept.findings;
}

/** Four sets or more, breadth first. A state is a set with the digit that it has lost. */
export function setChains(scene: Scene): Finding[] {
  const { sets } = scene;
  const ties = tiesOf(sets);
  const kept = new Shortest(scene);
  const [parent, length, depth] = [0, 1, 2].map(() => new Int32Array(sets.length * 32)) as [
    Int32Array,
    Int32Array,
    Int32Array,
  ];
  sets.forEach((first, index) => {
    for (const x of new Set(ties[index]!.map(({ digit }) => digit))) {
      const queue = [index * 32];
      [length[index * 32], depth[index * 32]] = [first.cells.length + 1, 1];
      for (const state of queue) {
        const ends = depth[state]! < 4 ? 0 : ~(1 << x) & ~(1 << (state & 31));
        if (state >> 5 > index && endDigits(first, sets[state >> 5]!, ends) !== 0) offerPath(state);
        if (depth[state] === MOST_SETS) continue;
        for (const { to, digit } of ties[state >> 5]!) {
          const next = to * 32 + digit;
          if (depth[next] !== 0 || (depth[state] === 1 ? digit !== x : digit === (state & 31)))
            continue;
          length[next] = length[state]! + sets[to]!.cells.length + 1;
          if (length[next] > kept.limit) break;
          parent[next] = state;
          depth[next] = depth[state]! + 1;
          queue.push(next);
        }
      }
      for (const state of queue) depth[state] = 0;
    }
  });
  return kept.findings;

  function offerPath(end: number): void {
    const path = [end];
    while (depth[path[0]!]! > 1) path.unshift(parent[path[0]!]!);
    const digits = path.slice(1).map((state) => state & 31);
    const chain = path.map((state) => sets[state >> 5]!);
    offerChain(kept, "als-chain", chain, digits);
  }
}
