import { sizeOf } from "../../geometry/bits.ts";

/** A digit's places in a unit, split into two ends of which at least one must hold it. */
export type Split = readonly [number, number];

const third = (index: number) => 0b111 << (3 * index);
const boxColumn = (index: number) => 0b001_001_001 << index;

/** Two parallel segments hold all the places. */
function inTwoSegments(places: number, segment: (index: number) => number): Split[] {
  const [a, b, c] = [places & segment(0), places & segment(1), places & segment(2)];
  if (a === 0) return b && c ? [[b, c]] : [];
  if (b === 0) return c ? [[a, c]] : [];
  return c === 0 ? [[a, b]] : [];
}

/** The ways in which a line's places form a strong link. */
export function splitLine(places: number): Split[] {
  if (sizeOf(places) === 2) return [[places & -places, places & (places - 1)]];
  return inTwoSegments(places, third);
}

/** The same for a box. It leaves out what a line's own link already says. */
export function splitBox(places: number): Split[] {
  const inOneLine = [0, 1, 2].some((i) => !(places & ~third(i)) || !(places & ~boxColumn(i)));
  if (inOneLine) return [];
  if (sizeOf(places) === 2) return splitLine(places);
  for (let centre = 0; centre < 9; centre++) {
    const column = places & boxColumn(centre % 3);
    const row = places & third(Math.floor(centre / 3));
    if ((column | row) !== places) continue;
    // A cross. An arm of one cell stands alone, so that it can connect in either direction.
    if (sizeOf(row & ~column) === 1) return [[row & ~column, column]];
    return [[sizeOf(column & ~row) === 1 ? column & ~row : column, row]];
  }
  if (sizeOf(places) < 4) return [];
  return [...inTwoSegments(places, third), ...inTwoSegments(places, boxColumn)];
}
