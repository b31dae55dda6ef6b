/** Nine vectors in memory, as fields.ts describes them. A place is 0 to 8, in reading order. */
export const GRID_BYTES: usize = 18 * 16;
/** Nine more follow: the cells that were open when a guess was chosen here. */
export const OPEN: usize = 9;

export function get(grid: usize, place: usize): v128 {
  return v128.load(grid + place * 16);
}

export function set(grid: usize, place: usize, cells: v128): void {
  v128.store(grid + place * 16, cells);
}

/** The lane of one band, at one place. */
export function laneAt(grid: usize, place: usize, band: usize): u32 {
  return load<u32>(grid + place * 16 + band * 4);
}
