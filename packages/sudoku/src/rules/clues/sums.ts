// What the rules about sums share.

export const filledOf = (cells: readonly number[], digits: readonly number[]): number[] =>
  cells.filter((cell) => digits[cell]);

/** The least and the most that some cells can add up to, with any digit in each empty one. */
export function reachOf(
  cells: readonly number[],
  digits: readonly number[],
  size: number,
): { least: number; most: number } {
  const total = cells.reduce((sum, cell) => sum + digits[cell]!, 0);
  const empty = cells.length - filledOf(cells, digits).length;
  return { least: total + empty, most: total + empty * size };
}

/** Whether no one sum is within the reach of all. */
export const cannotAgree = (reaches: readonly { least: number; most: number }[]): boolean =>
  Math.max(...reaches.map(({ least }) => least)) > Math.min(...reaches.map(({ most }) => most));

export const exactly = (sum: number) => ({ least: sum, most: sum });
