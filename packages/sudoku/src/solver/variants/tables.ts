// Turns what a rule says of a pair or a sequence into the tables that kernel-variants/clues.ts reads.
import { upTo } from "../../geometry/cells.ts";
import type { Reader, Relation } from "../../geometry/rule.ts";
import { InvalidVariantError } from "../../rules/faults.ts";
import { PAIR, PEERS, SEQUENCE } from "./forms.ts";

export interface Table {
  form: number;
  words: Uint16Array;
}

export const tooLarge = () =>
  new InvalidVariantError("rules", "The puzzle's rules are more than the solver can hold");

/** For each cell, and each byte of its candidates, what those leave to the other cell. Then the same for cells that must differ too. */
function pairTable(allows: Relation, size: number): Table {
  const words = new Uint16Array(2048);
  const slotOf = (bit: number) => (bit < 8 ? 1 << bit : 256 + (1 << (bit - 8)));
  let form = PEERS;
  for (const a of upTo(size)) {
    for (const b of upTo(size)) {
      if (allows(a + 1, b + 1)) {
        for (const part of a === b ? [0] : [0, 1024]) {
          words[part + slotOf(a)]! |= 1 << b;
          words[part + 512 + slotOf(b)]! |= 1 << a;
        }
        if (a === b) form = PAIR;
      } else if (a !== b) form |= PAIR;
    }
  }
  for (let at = 0; at < words.length; at++) {
    const lowest = at & -at & 255;
    words[at] = words[at ^ lowest]! | words[(at & ~255) | lowest]!;
  }
  return { form, words };
}

const MOST_STATES = 50_000;
/** Three that the kernel writes, the digits that lead on, and the node that each leads to. */
const NODE_WORDS = 20;

/** An automaton with its start first. Dead ends are left out, and states with one future are merged. */
function sequenceTable(read: Reader, size: number, length: number): Table {
  const nodes: number[][] = [[]];
  const byState = new Map<string, number>();
  const byFuture = new Map<string, number>();
  /** 0 for a dead end. */
  function nodeOf(state: number | null, place: number): number {
    if (state === null || place === length) return Number(state !== null);
    const key = `${place} ${state}`;
    if (byState.has(key)) return byState.get(key)!;
    if (byState.size > MOST_STATES) throw tooLarge();
    const next = upTo(size).map((bit) => nodeOf(read(state, bit + 1, place, length), place + 1));
    const digits = next.reduce((mask, node, bit) => mask | (node && 1 << bit), 0);
    const [future, node] = [`${place} ${next}`, [0, 0, 0, digits, ...next]];
    if (place === 0) nodes[0] = node;
    else if (!byFuture.has(future)) byFuture.set(future, digits && nodes.push(node) - 1);
    byState.set(key, byFuture.get(future) ?? 0);
    return byState.get(key)!;
  }
  nodeOf(0, 0);
  const words = new Uint16Array(nodes.length * NODE_WORDS);
  nodes.forEach((node, index) => words.set(node, index * NODE_WORDS));
  return { form: SEQUENCE, words };
}

const made = new WeakMap<Relation | Reader, Table[]>();

/** Each is made once for a function, a size and a length. A relation has no length. */
export function tableOf(rule: Relation | Reader, size: number, length = 0): Table {
  if (!made.has(rule)) made.set(rule, []);
  return (made.get(rule)![length * 16 + size - 1] ??= length
    ? sequenceTable(rule as Reader, size, length)
    : pairTable(rule as Relation, size));
}

const sandwiches = new Map<number, Reader>();

/** For more digits than the kernel has combinations of. The state is the crusts so far, plus four times the filling. */
export function sandwichOf(total: number, size: number): Reader {
  // One sum that no filling reaches is as good as another.
  const end = 4 * Math.min(total, size * size) + 2;
  const read: Reader = (state, digit, place) => {
    const isCrust = digit === 1 || digit === size;
    const next = isCrust ? state + 1 : state % 4 === 1 ? state + 4 * digit : state;
    return next % 4 > 2 || next > end || (place === size - 1 && next !== end) ? null : next;
  };
  const key = 32 * end + size;
  return sandwiches.get(key) ?? sandwiches.set(key, read).get(key)!;
}
