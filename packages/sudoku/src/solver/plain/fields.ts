// The kernel's layout and bit tricks (see kernel/fields.ts), a band at a time. A band is nine words,
// one for each place in a box, with a 10-bit field for each of its boxes. Three more words remember
// which digits each column of those boxes holds, which is all that one band needs of another.
export const COLUMNS = 9;
export const BAND_WORDS = 12;
export const GRID_WORDS = 36;

/** The lowest bit, the nine candidates and the spare bit of all three fields. */
export const ONES = 0x100401;
export const DIGITS = 0x1ff7fdff;
export const SPARES = 0x20080200;

/** The grids that wait to be searched. Each guess settles a cell, so 82 are enough. */
export const stack = /* @__PURE__ */ new Int32Array(82 * GRID_WORDS);
