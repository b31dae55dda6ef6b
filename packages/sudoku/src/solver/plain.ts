// A state is 27 words of candidates, at [digit * 3 + band], then three words of unsolved cells.
// A word holds a band's 27 cells in reading order.
const UNSOLVED = 27;
const SIZE = 30;
const BAND = 0x7ffffff;
const COLUMN = 0x40201;

const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);

/** Counts a grid's solutions up to `limit`, and writes the first one to `solution`. */
export function searchPlain(cells: Uint8Array, limit: number, solution?: Uint8Array): number {
  const state = new Int32Array(SIZE).fill(BAND);
  for (let cell = 0; cell < 81; cell++) {
    if (cells[cell]) place(state, cells[cell]! - 1, Math.floor(cell / 27), cell % 27);
  }
  let found = 0;
  const search = (state: Int32Array): void => {
    while (propagate(state)) {
      const [digit, band, bit] = choose(state);
      if (digit < 0) {
        if (solution && found * 81 < solution.length) read(state, solution.subarray(found * 81));
        found++;
        return;
      }
      const guess = state.slice();
      place(guess, digit, band, bit);
      search(guess);
      if (found >= limit) return;
      state[digit * 3 + band]! &= ~(1 << bit);
    }
  };
  search(state);
  return found;
}

function place(state: Int32Array, digit: number, band: number, bit: number): void {
  const own = state[digit * 3 + band]! & (1 << bit);
  const column = bit % 9;
  for (let other = 0; other < 9; other++) state[other * 3 + band]! &= ~(1 << bit);
  for (let other = 0; other < 3; other++) state[digit * 3 + other]! &= ~(COLUMN << column);
  state[digit * 3 + band]! &= ~(
    (511 << (bit - column)) |
    ((COLUMN * 7) << (column - (column % 3)))
  );
  state[digit * 3 + band]! |= own;
  state[UNSOLVED + band]! &= ~(1 << bit);
}

function propagate(state: Int32Array): boolean {
  for (let changed = true; changed;) {
    changed = false;
    for (let band = 0; band < 3; band++) {
      let once = 0;
      let twice = 0;
      for (let digit = 0; digit < 9; digit++) {
        twice |= once & state[digit * 3 + band]!;
        once |= state[digit * 3 + band]!;
      }
      if (once !== BAND) return false;
      for (let digit = 0; digit < 9; digit++) {
        const word = state[digit * 3 + band]!;
        let singles = word & ~twice;
        for (let i = 0; i < 3; i++) {
          const row = word & (511 << (9 * i));
          const box = word & ((COLUMN * 7) << (3 * i));
          if (!row || !box) return false;
          if (!(row & (row - 1))) singles |= row;
          if (!(box & (box - 1))) singles |= box;
        }
        for (singles &= state[UNSOLVED + band]!; singles; singles &= singles - 1) {
          place(state, digit, band, lowestBit(singles));
          changed = true;
        }
      }
    }
  }
  return true;
}

function choose(state: Int32Array): [digit: number, band: number, bit: number] {
  let best: [number, number, number] = [-1, 0, 0];
  let fewest = 10;
  for (let band = 0; band < 3; band++) {
    for (let open = state[UNSOLVED + band]!; open && fewest > 2; open &= open - 1) {
      const bit = lowestBit(open);
      let digits = 0;
      let count = 0;
      for (let digit = 0; digit < 9; digit++) {
        const has = (state[digit * 3 + band]! >> bit) & 1;
        digits |= has << digit;
        count += has;
      }
      if (count < fewest) [fewest, best] = [count, [lowestBit(digits), band, bit]];
    }
  }
  return best;
}

function read(state: Int32Array, solution: Uint8Array): void {
  for (let word = 0; word < UNSOLVED; word++) {
    for (let bits = state[word]!; bits; bits &= bits - 1) {
      solution[(word % 3) * 27 + lowestBit(bits)] = Math.floor(word / 3) + 1;
    }
  }
}
