// What a caller may ask of a puzzle's hardest step, for any kind of Sudoku.
import { GenerateError } from "./generate.ts";

export interface OrderOptions<Name extends string> {
  /** The rating, as `rate` gives it: one figure, or the least and the most. */
  rating?: number | readonly [number, number];
  /** The hardest step's technique, as `rate` gives it. */
  technique?: Name;
  /** Called now and then in a search for either, with the share of its limit that is used up. */
  onProgress?: (share: number) => void;
}

export interface Order {
  /** The least and the most that the hardest step may rate, in tenths. */
  tenths: readonly [number, number];
  technique?: string;
}

/** The tenths that a technique can be rated at as a puzzle's hardest step. */
export type Reach = ReadonlyMap<string, readonly [number, number]>;

export const isOrdered = (options?: OrderOptions<string>): boolean =>
  options?.rating !== undefined || options?.technique !== undefined;

export const meets = (order: Order, technique: string, tenths: number): boolean =>
  tenths >= order.tenths[0] &&
  tenths <= order.tenths[1] &&
  (order.technique ?? technique) === technique;

function tenthsIn(rating: OrderOptions<string>["rating"]): [number, number] {
  if (rating === undefined) return [0, Infinity];
  const ends: unknown = typeof rating === "number" ? [rating, rating] : rating;
  const isFigure = (end: unknown) => typeof end === "number" && end >= 0;
  if (!Array.isArray(ends) || ends.length !== 2 || !ends.every(isFigure) || ends[0] > ends[1]) {
    throw new GenerateError("A rating is a number, or the least and the most, as in [3.0, 3.4]");
  }
  return [Math.ceil(ends[0] * 10 - 1e-6), Math.floor(ends[1] * 10 + 1e-6)];
}

const spanOf = (least: number, most: number) =>
  [...new Set([least, most])].map((tenths) => (tenths / 10).toFixed(1)).join(" to ");

/** Refuses at once what no puzzle can meet. `band` is the tenths of the level, if one is asked for. */
export function readOrder(
  { rating, technique }: OrderOptions<string>,
  reach: Reach,
  band: readonly [number, number] = [0, Infinity],
): Order {
  const [least, most] = tenthsIn(rating);
  if (technique !== undefined && !reach.has(technique)) {
    const names = [...reach.keys()].join(", ");
    throw new GenerateError(
      `${JSON.stringify(technique)} is never a puzzle's hardest step. These can be: ${names}`,
    );
  }
  const spans = technique === undefined ? [...reach.values()] : [reach.get(technique)!];
  const within = (from: number, to: number) =>
    spans.map(([a, b]) => [Math.max(a, from), Math.min(b, to)] as const).filter(([a, b]) => a <= b);
  if (within(least, most).length === 0) {
    if (technique) throw new GenerateError(`${technique} is rated ${spanOf(...spans[0]!)}`);
    const below = within(0, least).map(([, to]) => to);
    const above = within(most, Infinity).map(([from]) => from);
    const nearest = [Math.max(...below), Math.min(...above)].filter(Number.isFinite);
    const choices = nearest.map((tenths) => spanOf(tenths, tenths)).join(" or ");
    throw new GenerateError(`No puzzle has that rating. The nearest is ${choices}`);
  }
  const open = within(Math.max(least, band[0]), Math.min(most, band[1]));
  if (open.length === 0) {
    const span = spanOf(Math.max(10, band[0]), band[1]);
    throw new GenerateError(`That level is rated ${span}, so it has no such puzzle`);
  }
  return {
    tenths: [Math.min(...open.map(([from]) => from)), Math.max(...open.map(([, to]) => to))],
    technique,
  };
}

export const tooRare = (): GenerateError =>
  new GenerateError(
    "No such puzzle turned up before the search's limit. Ask for less, or try another seed",
  );
