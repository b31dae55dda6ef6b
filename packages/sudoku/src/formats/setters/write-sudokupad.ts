// A puzzle as SudokuPad's data, which is cells, regions and cages, and a drawing of all else.
import { cellsByPart, columnOf, rowOf, upTo } from "../../geometry/cells.ts";
import { isLongDiagonal } from "../../rules/clues/different.ts";
import type { DrawnShape } from "../../rules/drawn.ts";
import type { Variant } from "../../rules/table.ts";
import type { Fields } from "../parts/fields.ts";
import { rulesInWords } from "./sentences.ts";
import { areJoined, diagonalClues, pointsOf, shapesOf, TINTS } from "./shapes.ts";
import { hasNoBoxes, regionNumbers } from "./write-f-puzzles.ts";

/** It gives widths and the sizes of type in pixels, and a cell has this many. */
export const PIXELS = 64;
/** It paints any other fill at half strength, unless the colour says how strong it is. */
export const isSolidInPad = (fill: string): boolean => /^#(0{6}|f{6}|cfcfcf|\w{8})$/.test(fill);

const tidy = (length: number) => Math.round(1000 * length) / 1000;

function itemOf(shape: DrawnShape): [field: string, item: Fields] {
  const { colour, fill, width = 0.03, over } = shape;
  const thickness = tidy(width * PIXELS);
  const dashes = shape.dashed && { "stroke-dasharray": "4 4" };
  if (shape.kind === "line") {
    const wayPoints = pointsOf(shape).map(([x, y]) => [tidy(y), tidy(x)]);
    const line = { wayPoints, color: colour ?? "none", thickness, fill, ...dashes };
    const layered = { ...line, target: over && "overlay" };
    return shape.head ? ["arrows", { ...layered, headLength: 0.3 }] : ["lines", layered];
  }
  const placed = { center: [tidy(shape.y), tidy(shape.x)], angle: shape.angle };
  const field = over ? "overlays" : "underlays";
  if (shape.kind === "words") {
    // Its decoder takes any six hexadecimal digits for a colour, and puts a # before them.
    const text = shape.text.replace(/^[\da-f]{6}$/i, " $& ");
    const type = { text, fontSize: tidy(shape.size * PIXELS), stroke: "none" };
    return [field, { ...placed, width: 0.25, height: 0.25, ...type, color: colour }];
  }
  const box = { ...placed, width: shape.w, height: shape.h, rounded: shape.round, ...dashes };
  const backgroundColor = fill && (isSolidInPad(fill) ? fill : `${fill}ff`);
  const border = colour && { borderColor: colour, borderSize: thickness };
  return [field, { ...box, backgroundColor, ...border }];
}

/** Takes a variant that `validate` gave. */
export function sudokuPadData(variant: Variant, solution?: string): Fields {
  const { size, givens, title, author } = variant;
  const clues = [...(variant.diagonals ? diagonalClues(size) : []), ...(variant.clues ?? [])];
  const lists: Record<string, Fields[]> = {};
  const add = (field: string, item: Fields) => (lists[field] ??= []).push(item);
  const draw = (shapes: DrawnShape[]) => shapes.forEach((shape) => add(...itemOf(shape)));
  const placesOf = (cells: number[]) =>
    cells.map((cell) => [rowOf(cell, size), columnOf(cell, size)]);
  // Beside a drawing they bind nothing, so SudokuPad must not check them.
  const unique = !variant.drawn;

  for (const { sum, cells } of variant.cages ?? [])
    add("cages", {
      cells: placesOf(cells),
      value: `${sum}`,
      unique,
      sum: unique ? sum : undefined,
    });
  let shades = 0;
  for (const clue of clues) {
    const cells = clue.rule === "different" && clue.cells;
    if (!cells) draw(shapesOf(clue, size));
    else if (cells.length < size && areJoined(cells, size))
      add("cages", { cells: placesOf(cells), unique });
    else {
      add("cages", { cells: placesOf(cells), unique, hidden: true });
      draw(shapesOf(clue, size, TINTS[isLongDiagonal(cells, size) ? 0 : shades++ % TINTS.length]));
    }
  }
  draw(variant.drawn?.shapes ?? []);

  const has = (name: string) => (unique && clues.some(({ rule }) => rule === name)) || undefined;
  const regions = regionNumbers(variant);
  // Its cells take one character, so digits above 9 stay letters.
  const cells = [...givens].map((given) =>
    given === "." ? {} : { value: Number(given) || given },
  );
  return {
    cells: upTo(size).map((row) => cells.slice(row * size, (row + 1) * size)),
    regions: hasNoBoxes(regions, size) ? [] : cellsByPart(regions, size).map(placesOf),
    ...lists,
    metadata: {
      ...{ title, author, rules: rulesInWords(variant) || undefined, solution },
      ...{ antiknight: has("anti-knight"), antiking: has("anti-king") },
    },
  };
}
