// A puzzle with a rule that the engine lacks. Its setter's drawing is shown, and it can be played,
// but nothing is solved or explained, as any answer would be for some other puzzle.
import { digitAt } from "../geometry/digits.ts";
import { joinRooms } from "../geometry/extent.ts";
import type { Figure } from "../geometry/figures.ts";
import { type Pens, type Phrase, type Room, Rule } from "../geometry/rule.ts";
import { drawShapes, phrasesOf, roomOf, shownOf } from "./draw-shapes.ts";
import { InvalidVariantError, OtherRuleError, requireCells, shown } from "./faults.ts";
import { jsonIn, jsonPart } from "./json-part.ts";

/** Lengths are in cells, from the grid's top left corner. A colour is `#rrggbb` or `#rrggbbaa`. */
interface Painted {
  /** Of its line or its letters, and of its inside. What has none is not painted. */
  colour?: string;
  fill?: string;
  /** Of its line. */
  width?: number;
  dashed?: true;
  /** Whether it lies over the grid's lines, and not under them. */
  over?: true;
}

/** Straight pieces through these points: x, y, x, y and so on. It may end in an arrow's head. */
export type DrawnLine = Painted & { kind: "line"; points: number[]; head?: true };
/** About its centre, turned clockwise by `angle` degrees. One that is `round` has half circles for ends. */
export type DrawnBox = Painted & {
  kind: "box";
  x: number;
  y: number;
  w: number;
  h: number;
  round?: true;
  angle?: number;
};
/** About their centre, in type of this `size`. */
export type DrawnWords = Painted & {
  kind: "words";
  x: number;
  y: number;
  text: string;
  size: number;
  angle?: number;
};
export type DrawnShape = DrawnLine | DrawnBox | DrawnWords;

export interface DrawnOnly {
  shapes: DrawnShape[];
  /** The setter's, in the alphabet of the givens. Without one, a full grid with no repeat is solved. */
  solution?: string;
}

export const MOST_SHAPES = 3000;
export const LONGEST_WORDS = 200;
/** Of all that is drawn, as JSON. */
export const LONGEST_DRAWING = 200_000;
/** How far anything may lie from the grid's corner, in cells. */
export const FARTHEST = 40;

type Test = (value: unknown) => boolean;
const within =
  (most: number, least = -most): Test =>
  (value) =>
    typeof value === "number" && value >= least && value <= most;
const [isPlace, isLength, isAngle] = [within(FARTHEST), within(FARTHEST, 0), within(360)];
const isColour: Test = (value) => typeof value === "string" && /^#([\da-f]{2}){3,4}$/.test(value);
const isTrue: Test = (value) => value === true;
const isWords: Test = (value) => typeof value === "string" && value.length <= LONGEST_WORDS;
const arePoints: Test = (value) =>
  Array.isArray(value) && value.length >= 4 && value.length % 2 === 0 && value.every(isPlace);

const OPTIONAL: Record<string, Test> = {
  colour: isColour,
  fill: isColour,
  width: isLength,
  dashed: isTrue,
  over: isTrue,
  head: isTrue,
  round: isTrue,
  angle: isAngle,
};
const NEEDED: Record<DrawnShape["kind"], Record<string, Test>> = {
  line: { points: arePoints },
  box: { x: isPlace, y: isPlace, w: isLength, h: isLength },
  words: { x: isPlace, y: isPlace, text: isWords, size: isLength },
};

function fieldAtFault(shape: Record<string, unknown>): string | undefined {
  if (!Object.hasOwn(NEEDED, shape?.kind as string)) return "kind";
  const needed = NEEDED[shape.kind as DrawnShape["kind"]];
  return (
    Object.keys(needed).find((name) => !needed[name]!(shape[name])) ??
    Object.keys(OPTIONAL).find((name) => shape[name] !== undefined && !OPTIONAL[name]!(shape[name]))
  );
}

/** A copy with only the fields that are known, in one order. */
function plainOf(shape: DrawnShape): DrawnShape {
  const names = ["kind", ...Object.keys({ ...NEEDED[shape.kind], ...OPTIONAL })];
  const fields = names.map((name) => [name, shape[name as keyof DrawnShape]]);
  return JSON.parse(JSON.stringify(Object.fromEntries(fields)));
}

export class Drawn extends Rule<DrawnOnly> {
  static readonly techniques = [] as const;
  static read = (text: string) => jsonIn(text) as DrawnOnly;

  readonly name = "drawn";
  readonly keeps = { cells: "places", digits: "values" } as const;
  private knownShown: DrawnShape[] | undefined;
  private knownRoom: Room | undefined;

  override get drawnOnly() {
    return { solution: this.data.solution?.toUpperCase() };
  }

  check(): void {
    const refusal = (message: string) => new InvalidVariantError(this.name, message);
    const { shapes, solution }: Partial<DrawnOnly> = this.data ?? {};
    if (!Array.isArray(shapes)) throw refusal(`The drawn shapes are a list, not ${shown(shapes)}`);
    if (shapes.length > MOST_SHAPES) throw refusal(`A drawing has ${MOST_SHAPES} shapes at most`);
    for (const [index, shape] of shapes.entries()) {
      const field = fieldAtFault({ ...shape });
      if (field) throw refusal(`Shape ${index + 1} of the drawing has no valid "${field}"`);
    }
    if (solution !== undefined) {
      requireCells("drawn", solution, this.size, "solution's digits");
      const isDigit = (cell: number) => within(this.size, 1)(digitAt(solution, cell));
      if (![...solution].every((_, cell) => isDigit(cell)))
        throw refusal(`The solution has a cell that is no digit from 1 to ${this.size}`);
    }
    if (this.write().length > LONGEST_DRAWING)
      throw refusal(`A drawing is ${LONGEST_DRAWING} characters of JSON at most`);
  }

  field(): DrawnOnly {
    const { solution } = this.drawnOnly;
    return { shapes: this.data.shapes.map(plainOf), ...(solution && { solution }) };
  }

  isIdle() {
    return false;
  }

  brokenAt() {
    return [];
  }

  write(): string {
    return jsonPart(this.field());
  }

  turned() {
    return this;
  }

  private get shown(): DrawnShape[] {
    return (this.knownShown ??= shownOf(this.data.shapes, this.size));
  }

  draw({ under, over }: Pens): Figure[] {
    const { shown, size } = this;
    const figures = [under, over].flatMap((inks, isOver) => {
      const own = shown.filter((shape) => Number(shape.over ?? false) === isOver);
      return inks ? drawShapes(own, shown, size, inks) : [];
    });
    return [{ x: 0, y: 0, scale: 0.01, figures }];
  }

  override room(): Room {
    return (this.knownRoom ??= joinRooms(this.shown.map((shape) => roomOf(shape, this.size))));
  }

  phrasesAt(cell: number): Phrase[] {
    return phrasesOf(this.shown, cell, this.size);
  }

  areas() {
    return [];
  }

  giveTo(): never {
    throw new OtherRuleError();
  }
}
