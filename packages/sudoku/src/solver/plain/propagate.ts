import { BAND_WORDS, COLUMNS, DIGITS, ONES, SPARES, stack } from "./fields.ts";

// The steps of kernel/propagate.ts, which explains them. They reach the same end in any order,
// so here each band settles in turn, and a band that nothing has touched is passed over.

function singles(cells: number): number {
  const several = ((cells & (cells - ONES)) + DIGITS) & SPARES;
  return cells & ~(several - (several >> 9));
}

function narrow(kept: number, elsewhere: number): number {
  const hidden = kept & ~elsewhere;
  const negated = SPARES - hidden;
  const none = negated & SPARES;
  return (kept & (none - (none >> 9))) | (hidden & negated);
}

/** Settles the band at `at`, given the digits that the other bands leave to each column. */
// prettier-ignore
function settle(at: number, free0: number, free1: number, free2: number): boolean {
  let x0 = stack[at]!, x1 = stack[at + 1]!, x2 = stack[at + 2]!;
  let x3 = stack[at + 3]!, x4 = stack[at + 4]!, x5 = stack[at + 5]!;
  let x6 = stack[at + 6]!, x7 = stack[at + 7]!, x8 = stack[at + 8]!;
  x0 &= free0; x3 &= free0; x6 &= free0;
  x1 &= free1; x4 &= free1; x7 &= free1;
  x2 &= free2; x5 &= free2; x8 &= free2;
  for (let sum = (x0 + x1 + x2 + x3 + x4 + x5 + x6 + x7 + x8) | 0; ; ) {
    const s0 = singles(x0), s1 = singles(x1), s2 = singles(x2);
    const s3 = singles(x3), s4 = singles(x4), s5 = singles(x5);
    const s6 = singles(x6), s7 = singles(x7), s8 = singles(x8);
    const placed = s0 | s1 | s2 | s3 | s4 | s5 | s6 | s7 | s8;
    const borrows =
      (x0 - ONES) | (x1 - ONES) | (x2 - ONES) | (x3 - ONES) | (x4 - ONES) |
      (x5 - ONES) | (x6 - ONES) | (x7 - ONES) | (x8 - ONES);
    if ((borrows & SPARES) | (placed ^ (s0 + s1 + s2 + s3 + s4 + s5 + s6 + s7 + s8))) return false;
    const open = ~placed;
    x0 = (x0 & open) | s0; x1 = (x1 & open) | s1; x2 = (x2 & open) | s2;
    x3 = (x3 & open) | s3; x4 = (x4 & open) | s4; x5 = (x5 & open) | s5;
    x6 = (x6 & open) | s6; x7 = (x7 & open) | s7; x8 = (x8 & open) | s8;

    const h0 = x0 | x1 | x2, next0 = (h0 >> 10) | (h0 << 20), last0 = (h0 >> 20) | (h0 << 10);
    const h1 = x3 | x4 | x5, next1 = (h1 >> 10) | (h1 << 20), last1 = (h1 >> 20) | (h1 << 10);
    const h2 = x6 | x7 | x8, next2 = (h2 >> 10) | (h2 << 20), last2 = (h2 >> 20) | (h2 << 10);
    const r0 = h0 & ((next1 & last2) | (last1 & next2));
    const r1 = h1 & ((next2 & last0) | (last2 & next0));
    const r2 = h2 & ((next0 & last1) | (last0 & next1));
    if ((r0 | r1 | r2) !== DIGITS) return false;
    x0 &= r0; x1 &= r0; x2 &= r0;
    x3 &= r1; x4 &= r1; x5 &= r1;
    x6 &= r2; x7 &= r2; x8 &= r2;

    const c0 = x0 | x3 | x6, c1 = x1 | x4 | x7, c2 = x2 | x5 | x8;
    const r12 = r1 | r2, r02 = r0 | r2, r01 = r0 | r1;
    const c12 = c1 | c2, c02 = c0 | c2, c01 = c0 | c1;
    x0 = narrow(x0, r12 | c12); x1 = narrow(x1, r12 | c02); x2 = narrow(x2, r12 | c01);
    x3 = narrow(x3, r02 | c12); x4 = narrow(x4, r02 | c02); x5 = narrow(x5, r02 | c01);
    x6 = narrow(x6, r01 | c12); x7 = narrow(x7, r01 | c02); x8 = narrow(x8, r01 | c01);

    const before = sum;
    sum = (x0 + x1 + x2 + x3 + x4 + x5 + x6 + x7 + x8) | 0;
    if (sum === before) break;
  }
  stack[at] = x0; stack[at + 1] = x1; stack[at + 2] = x2;
  stack[at + 3] = x3; stack[at + 4] = x4; stack[at + 5] = x5;
  stack[at + 6] = x6; stack[at + 7] = x7; stack[at + 8] = x8;
  stack[at + COLUMNS] = x0 | x3 | x6;
  stack[at + COLUMNS + 1] = x1 | x4 | x7;
  stack[at + COLUMNS + 2] = x2 | x5 | x8;
  return true;
}

/** Returns false at a contradiction. A band whose first column word is -1 has been changed. */
export function propagate(grid: number): boolean {
  let own = grid + COLUMNS;
  let a = own + BAND_WORDS;
  let b = a + BAND_WORDS;
  for (let settled = 0; settled < 3; settled++) {
    const free0 = (stack[a + 1]! & stack[b + 2]!) | (stack[a + 2]! & stack[b + 1]!);
    const free1 = (stack[a + 2]! & stack[b]!) | (stack[a]! & stack[b + 2]!);
    const free2 = (stack[a]! & stack[b + 1]!) | (stack[a + 1]! & stack[b]!);
    if ((stack[own]! & ~free0) | (stack[own + 1]! & ~free1) | (stack[own + 2]! & ~free2)) {
      if (!settle(own - COLUMNS, free0, free1, free2)) return false;
      settled = 0;
    }
    const done = own;
    own = a;
    a = b;
    b = done;
  }
  return true;
}
