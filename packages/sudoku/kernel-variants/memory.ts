// Bytes are cleared and copied in words: for so few, that is quicker than a call out of WebAssembly.

export function clear(at: usize, bytes: i32): void {
  for (let i = 0; i < bytes; i += 8) store<u64>(at + i, 0);
}

/** Rounds up to 32 bytes. */
export function copy(from: usize, to: usize, bytes: i32): void {
  for (let i = 0; i < bytes; i += 32) {
    if (ASC_FEATURE_SIMD) {
      v128.store(to + i, v128.load(from + i));
      v128.store(to + i, v128.load(from + i, 16), 16);
      continue;
    }
    store<u64>(to + i, load<u64>(from + i));
    store<u64>(to + i, load<u64>(from + i, 8), 8);
    store<u64>(to + i, load<u64>(from + i, 16), 16);
    store<u64>(to + i, load<u64>(from + i, 24), 24);
  }
}

export function addBits(at: usize, bits: u64): void {
  store<u64>(at, load<u64>(at) | bits);
}

/** A set of cells has a bit for each: two words for a 9 × 9 grid, and four for the largest. */
export const SET_BYTES = 32;

export function addCell(set: usize, cell: i32): void {
  addBits(set + ((cell >> 6) << 3), (<u64>1) << cell);
}
