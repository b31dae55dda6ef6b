/** A way to tell the player's digits from the givens. It holds only if the givens then have one solution. */
export interface Split {
  own: number[];
  /** Cells that might belong on the other side. */
  unsure: number[];
}

/** The fewest that a puzzle of this many cells can have. */
export const fewestGivens = (cells: number): number => ({ 16: 4, 36: 8 })[cells] ?? 17;
/** Fewer odd digits than this may be a trick of the light, or an app's highlight. */
export const FEWEST_SURE = 3;
