/** A cell is a number from 0 to 80, in reading order. */
export const CELLS = 81;

export type UnitKind = "row" | "column" | "box";

export interface Unit {
  readonly kind: UnitKind;
  /** 0 to 8. Boxes count in reading order. */
  readonly index: number;
  readonly cells: readonly number[];
}

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number =>
  Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

/** The name that messages use, such as `r3c5`. Takes a row and a column counted from 0. */
export const cellName = (row: number, col: number): string => `r${row + 1}c${col + 1}`;

const cellsWhere = (test: (cell: number) => boolean) =>
  Array.from({ length: CELLS }, (_, cell) => cell).filter(test);

function listUnits(): Unit[] {
  const kinds = [
    ["row", rowOf],
    ["column", columnOf],
    ["box", boxOf],
  ] as const;
  return kinds.flatMap(([kind, indexOf]) =>
    Array.from({ length: 9 }, (_, index) => ({
      kind,
      index,
      cells: cellsWhere((cell) => indexOf(cell) === index),
    })),
  );
}

/** Whether two different cells share a row, a column or a box. */
export const sees = (a: number, b: number): boolean =>
  a !== b && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || boxOf(a) === boxOf(b));

/** The nine rows, then the nine columns, then the nine boxes. */
export const UNITS: readonly Unit[] = /* @__PURE__ */ listUnits();

/** For each cell, the 20 cells that it sees. */
export const PEERS: readonly (readonly number[])[] = /* @__PURE__ */ Array.from(
  { length: CELLS },
  (_, cell) => cellsWhere((other) => sees(cell, other)),
);
