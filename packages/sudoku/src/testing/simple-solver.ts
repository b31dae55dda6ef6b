/** Counts solutions in the plainest way, sharing no code with the library. */
export function countSimply(puzzle: string, limit: number): number {
  const grid = [...puzzle].map((cell) => Number(cell) || 0);
  const fits = (cell: number, digit: number) => {
    const [row, col] = [Math.floor(cell / 9), cell % 9];
    for (let i = 0; i < 9; i++) {
      const inBox = (row - (row % 3) + Math.floor(i / 3)) * 9 + col - (col % 3) + (i % 3);
      for (const other of [row * 9 + i, i * 9 + col, inBox]) {
        if (other !== cell && grid[other] === digit) return false;
      }
    }
    return true;
  };
  if (grid.some((digit, cell) => digit && !fits(cell, digit))) return 0;

  const count = (wanted: number): number => {
    let best: { cell: number; digits: number[] } | undefined;
    for (let cell = 0; cell < 81 && !(best && best.digits.length < 2); cell++) {
      if (grid[cell]) continue;
      const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => fits(cell, digit));
      if (!best || digits.length < best.digits.length) best = { cell, digits };
    }
    if (!best) return 1;
    let found = 0;
    for (const digit of best.digits) {
      grid[best.cell] = digit;
      if (found < wanted) found += count(wanted - found);
    }
    grid[best.cell] = 0;
    return found;
  };
  return count(limit);
}
