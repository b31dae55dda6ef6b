export const median = (list: number[]) => list.toSorted((a, b) => a - b)[list.length >> 1]!;
