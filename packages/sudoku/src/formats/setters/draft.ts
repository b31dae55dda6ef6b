// Gathers what another program's data says of a puzzle, and makes of it one that is understood
// or one that is drawn only. No rule is dropped, and a guess stands only if the solver bears it out.
import { rowOf, type Size, upTo } from "../../geometry/cells.ts";
import { digitAt, lineOf } from "../../geometry/digits.ts";
import { textOf, validate } from "../../puzzle/sudoku.ts";
import { LONGEST } from "../../puzzle/words.ts";
import type { Cage } from "../../rules/cages.ts";
import { FURTHER_RULES } from "../../puzzle/words.ts";
import { MOST_CLUES } from "../../rules/check-clues.ts";
import { isLongDiagonal } from "../../rules/clues/different.ts";
import type { Clue, ClueName } from "../../rules/clues/kind.ts";
import { type DrawnShape, FARTHEST, LONGEST_WORDS, MOST_SHAPES } from "../../rules/drawn.ts";
import { InvalidVariantError } from "../../rules/faults.ts";
import type { Variant } from "../../rules/table.ts";
import { damaged, requireSize, ruleName } from "../parts/fault.ts";
import { listOf } from "../parts/fields.ts";
import type { Reading } from "../parts/entry.ts";
import { type Progress, readingOf } from "../parts/progress.ts";
import { guessesFor } from "./guesses.ts";
import { ruleBeyond, saysNothing } from "./named.ts";
import * as look from "./shapes.ts";
import { lineIn, numberIn, stringIn, wholeIn } from "./values.ts";

const MOST_CELLS = 256;
const MOST_NAMED = 20;
const WALL = 0.05;

export const regionNames = (regions: readonly number[]): string =>
  String.fromCharCode(...regions.map((region) => 97 + region));

/** The cells that share each number. */
export function groupsOf(numbers: readonly number[]): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  numbers.forEach((number, cell) => groups.set(number, [...(groups.get(number) ?? []), cell]));
  return groups;
}

/** With every number short and within reach, and words that are short and printable. */
function tidied(shape: DrawnShape): DrawnShape {
  return JSON.parse(JSON.stringify(shape), (name, value) => {
    if (name === "text") return lineIn(value).slice(0, LONGEST_WORDS);
    if (typeof value !== "number") return value;
    const least = /^(w|h|width|size)$/.test(name) ? 0 : -FARTHEST;
    const near = name === "angle" ? value % 360 : Math.min(FARTHEST, Math.max(least, value));
    return name === "angle" && !near ? undefined : Math.round(1000 * near) / 1000;
  });
}

function limit(list: unknown[], most: number, what: string): void {
  if (list.length > most)
    throw new InvalidVariantError("drawn", `A puzzle has ${most} ${what} at most`);
}

/** A dashed outline that its program gives no meaning. */
export interface Outline {
  cells: number[];
  label: string;
  colour?: string;
}

export class Draft {
  readonly size: Size;
  givens: number[] = [];
  regions: string | undefined;
  words = { title: "", author: "", text: "" };
  solution: string | undefined;
  progress: Partial<Progress> = {};
  /** Whether a clue was read as a rule that is a little stricter than its program's. */
  isStricter = false;

  readonly cages: Cage[] = [];
  readonly clues: Clue[] = [];
  /** What is drawn, and means nothing to its program. */
  readonly shapes: DrawnShape[] = [];
  readonly outlines: Outline[] = [];
  private readonly shades: DrawnShape[] = [];
  /** The clues that have the setter's own look, which the words may speak of. */
  private readonly looks = new Map<Clue, DrawnShape[]>();
  private readonly lacking = new Set<string>();
  private isDisjoint = false;

  constructor(size: number) {
    this.size = requireSize(size);
  }

  /** Counted from 0. */
  cellAt(row: number, column: number): number {
    if (!this.has(row, column)) throw damaged();
    return row * this.size + column;
  }

  has(row: number, column: number): boolean {
    return [row, column].every((at) => Number.isInteger(at) && at >= 0 && at < this.size);
  }

  /** A list of cells, each given as its number unless `read` says otherwise. */
  cellsIn(list: unknown, read = (cell: unknown) => numberIn(cell, this.size ** 2 - 1)): number[] {
    limit(listOf(list), MOST_CELLS, "cells in a clue");
    return listOf(list).map(read);
  }

  readonly centreOf = (cell: number): look.Point => look.centreOf(cell, this.size);

  /** The cells from just after a place outside the grid to the far side. */
  ray(row: number, column: number, down: number, right: number): number[] {
    return upTo(this.size)
      .map((step) => [row + (step + 1) * down, column + (step + 1) * right] as const)
      .flatMap((place) => (this.has(...place) ? this.cellAt(...place) : []));
  }

  /** The way into the grid from a place outside it, along a rising or a falling diagonal. */
  slantFrom(row: number, column: number, isRising: boolean): [down: number, right: number] {
    const down = isRising ? -1 : 1;
    return this.has(row + down, column + 1) ? [down, 1] : [-down, -1];
  }

  /** A number for each cell, which is negative for one in no region. */
  setRegions(numbers: number[]): void {
    const { size } = this;
    if (numbers.length !== size * size) throw damaged();
    const groups = groupsOf(numbers.map((number) => Math.max(-1, number)));
    const isWhole =
      !groups.delete(-1) && [...groups.values()].every(({ length }) => length === size);
    const names = [...groups.keys()];
    this.regions = regionNames(
      numbers.map((number, cell) => (isWhole ? names.indexOf(number) : rowOf(cell, size))),
    );
    if (isWhole || groups.size === 0) return;
    const loops = [...groups.values()].flatMap((cells) => look.loopsAround(cells, size, 0));
    const walls = loops.map((loop) => look.lineThrough(loop, look.BLACK, WALL));
    this.lack("regions of other sizes", ...walls.map((wall) => ({ ...wall, over: true as const })));
  }

  /** One that is not a whole grid of digits is no use, and is left out. */
  setSolution(written: unknown): void {
    const cells = Array.isArray(written)
      ? written
      : stringIn(written).split(stringIn(written).includes(",") ? "," : "");
    const digits = cells.map((cell) => wholeIn(cell) ?? digitAt(stringIn(cell), 0));
    const isWhole = digits.length === this.size ** 2;
    if (isWhole && digits.every((digit) => digit >= 1 && digit <= this.size))
      this.solution = lineOf(digits);
  }

  setWords(title: unknown, author: unknown, text: unknown): void {
    const lines = [text].flat().flatMap((part) => stringIn(part).split(/\r?\n/));
    this.words = {
      title: lineIn(title).trim().slice(0, LONGEST.title),
      author: lineIn(author).trim().slice(0, LONGEST.author),
      text: lines.map(lineIn).join("\n").trim(),
    };
  }

  add(clue: Clue, colour?: string): void {
    limit(this.clues, MOST_CLUES, "clues");
    const { rule, cells } = clue;
    if (cells?.length === 0) return;
    if (!cells && this.clues.some((other) => other.rule === rule)) return;
    if (cells?.length === 1 && !/different|one-of|little-killer/.test(rule))
      return this.draw(
        ...look.shapesOf({ ...clue, rule: rule === "thermo" ? rule : "renban" }, this.size, colour),
      );
    this.clues.push(clue);
    if (colour) this.looks.set(clue, look.shapesOf(clue, this.size, colour));
  }

  /** Digits differ within it, and it may have a sum. */
  addCage(cells: number[], label: unknown): void {
    const [text, sum] = [stringIn(label).trim(), wholeIn(label)];
    if (cells.length === 0) return;
    const overlaps = this.cages.some((cage) => cage.cells.some((cell) => cells.includes(cell)));
    if (cells.length > this.size || (sum && overlaps) || (text && sum === undefined))
      this.lack("cages of another kind", ...look.cageShapes(cells, this.size, text));
    else if (sum) this.cages.push({ sum, cells });
    else this.add({ rule: "different", cells });
  }

  addOutline(outline: Outline): void {
    if (outline.cells.length > 0) this.outlines.push(outline);
    limit(this.outlines, MOST_CLUES, "cages");
  }

  addParity(cells: number[], parity: number, colour?: string): void {
    const digits = upTo(this.size + 1).filter((digit) => digit > 0 && digit % 2 === parity);
    this.add({ rule: "one-of", cells, digits }, colour);
  }

  /** Each of these cells is above, or below, its neighbours that are not among them. */
  addExtremes(cells: number[], areHighest: boolean): void {
    const marked = new Set(cells);
    const others = upTo(this.size ** 2).filter((cell) => !marked.has(cell));
    for (const cell of marked) {
      for (const other of others.filter((one) => look.areSideBySide(cell, one, this.size)))
        this.add({ rule: "greater", cells: areHighest ? [cell, other] : [other, cell] });
    }
  }

  /** The disjoint groups that it has not yet. Undefined unless its regions are the usual boxes. */
  missingGroups(): Clue[] | undefined {
    if (textOf({ ...this.grid, givens: "" }) !== "") return undefined;
    const keyOf = ({ rule, cells = [] }: Clue) => `${rule} ${[...cells].sort()}`;
    const known = new Set(this.clues.map(keyOf));
    return look.disjointClues(this.size).filter((clue) => !known.has(keyOf(clue)));
  }

  addDisjointGroups(): void {
    if (this.isDisjoint) return;
    this.isDisjoint = true;
    const groups = this.missingGroups();
    if (groups) groups.forEach((clue) => this.add(clue));
    else this.lack("disjoint groups");
  }

  addDiagonal(isRising: boolean): void {
    this.add(look.diagonalClues(this.size)[Number(isRising)]!);
  }

  /** A white dot for a difference, or a black one for a ratio. */
  addDot(cells: number[], isRatio: boolean, label: unknown): void {
    const text = stringIn(label).trim();
    if (cells.length !== 2) throw damaged();
    if (text === "" || text === (isRatio ? "2" : "1"))
      return this.add({ rule: isRatio ? "black-dot" : "white-dot", cells });
    const dot = look.badgeAt(this.between(cells), 0.3, isRatio ? look.BLACK : look.WHITE, text);
    this.lack(isRatio ? "other ratios" : "other differences", ...dot);
  }

  addPairSum(cells: number[], label: unknown): void {
    const text = stringIn(label).trim().toUpperCase();
    const rule = /^(X|10)$/.test(text) ? "x" : /^(V|5)$/.test(text) && "v";
    if (cells.length !== 2) throw damaged();
    if (rule) this.add({ rule, cells });
    else if (text)
      this.lack("other sums of two cells", ...look.letterAt(this.between(cells), text));
  }

  /** Call this after the dots. It says what two neighbours with no dot between them cannot be. */
  forbidUndotted(consecutive: boolean, double: boolean): void {
    const has = (name: ClueName) => this.clues.some(({ rule }) => rule === name);
    if (consecutive && double) this.add({ rule: "all-dots" });
    else if (double) this.lack("all black dots are given");
    else if (consecutive && has("white-dot")) this.lack("all white dots are given");
    else if (consecutive) {
      this.add({ rule: "non-consecutive" });
      this.isStricter ||= has("black-dot");
    }
  }

  /** The circle is one cell, or a pill of several. Each line starts in it. */
  addArrows(circle: number[], lines: number[][], colour?: string): void {
    const shafts = lines.filter(({ length }) => length > 1);
    if (circle.length === 1 && shafts.length > 0 && shafts.every(([first]) => first === circle[0]))
      return shafts.forEach((cells) => this.add({ rule: "arrow", cells }, colour));
    const pill = (fill: string, width: number) =>
      look.lineThrough(circle.map(this.centreOf), fill, width);
    const arrows = shafts.map((cells) => look.arrowThrough(cells.map(this.centreOf), colour));
    const ring = circle.length ? [pill(colour ?? look.DARK_GREY, 0.8), pill(look.WHITE, 0.72)] : [];
    this.lack(circle.length > 1 ? "pill arrows" : "arrows of another kind", ...arrows, ...ring);
  }

  addQuadruple(topLeft: number, digits: unknown[]): void {
    const cells = [0, 1, this.size, this.size + 1].map((step) => topLeft + step);
    const numbers = digits.map((digit) => wholeIn(digit) ?? 0);
    const fit = numbers.every((digit) => digit >= 1 && digit <= this.size);
    if (fit && numbers.length > 0 && numbers.length <= 4)
      return this.add({ rule: "quadruple", cells, digits: numbers });
    const text = digits.map(stringIn).join("");
    this.lack("circles on corners", ...look.badgeAt(this.between(cells), 0.7, look.WHITE, text));
  }

  /** The clue stands outside the grid, at this row and column, and points along a diagonal. */
  addLittleKiller(row: number, column: number, down: number, right: number, label: unknown): void {
    const [cells, value] = [this.ray(row, column, down, right), wholeIn(label)];
    if (value && cells.length > 0 && !this.has(row, column))
      return this.add({ rule: "little-killer", cells, value });
    const shapes = look.slantedClue([column + 0.5, row + 0.5], down, right, stringIn(label));
    this.lack("little killers with no sum", ...shapes);
  }

  /** The row or column that a place just outside the grid stands beside. */
  lineBeside(row: number, column: number): number[] {
    const way = (at: number) => (at < 0 ? 1 : at < this.size ? 0 : -1);
    const isBeside = !way(row) !== !way(column);
    const cells = isBeside ? this.ray(row, column, way(row), way(column)) : [];
    return cells.length === this.size ? cells.sort((a, b) => a - b) : [];
  }

  /** A number beside a row or a column. */
  addOutside(name: string, row: number, column: number, label: unknown): void {
    const [cells, value] = [this.lineBeside(row, column), wholeIn(label)];
    if (name === "sandwich" && cells.length > 0 && value !== undefined)
      return this.add({ rule: name, cells, value });
    this.lack(name, look.wordsAt([column + 0.5, row + 0.5], stringIn(label), 0.5));
  }

  between(cells: number[]): look.Point {
    return look.meanOf(cells.map(this.centreOf));
  }

  shade(cell: number, fill: string | undefined): void {
    if (fill) this.shades.push(look.squareAt(this.centreOf(cell), 1, fill));
    limit(this.shades, MOST_SHAPES, "shapes");
  }

  draw(...shapes: DrawnShape[]): void {
    for (const shape of shapes) {
      if (shape.kind === "line") limit(shape.points, 4 * MOST_SHAPES, "numbers in a line");
      const isEmpty =
        shape.kind === "line"
          ? shape.points.length < 4
          : shape.kind === "words" && !shape.text.trim();
      if (!isEmpty) this.shapes.push(tidied(shape));
      limit(this.shapes, MOST_SHAPES, "shapes");
    }
  }

  /** Words that may have several lines. */
  write([x, y]: look.Point, text: string, size: number, colour?: string, angle?: number): void {
    const lines = text.split("\n", MOST_NAMED);
    lines.forEach((line, at) => {
      const middle = y + (at - (lines.length - 1) / 2) * size;
      this.draw({ ...look.wordsAt([x, middle], line, size, colour), angle });
    });
  }

  /** A rule that the engine lacks, and its drawing, if it has one. */
  lack(name: string, ...shapes: DrawnShape[]): void {
    if (this.lacking.size < MOST_NAMED) this.lacking.add(ruleName(name));
    this.draw(...shapes);
  }

  private get grid(): Variant {
    return { size: this.size, givens: lineOf(this.givens), regions: this.regions };
  }

  /** Two long diagonals are a rule of their own. */
  textWith(clues: Clue[], more: Partial<Variant> = {}): string {
    const { size } = this;
    const isOn = (first: number) => (clue: Clue) =>
      clue.rule === "different" && isLongDiagonal(clue.cells!, size) && clue.cells!.includes(first);
    const ways = [isOn(0), isOn(size - 1)];
    const diagonals = ways.every((way) => clues.some(way));
    const others = clues.filter((clue) => !diagonals || !ways.some((way) => way(clue)));
    const rules = { diagonals, cages: this.cages, clues: others };
    return textOf(validate({ ...this.grid, ...rules, ...this.words, ...more }));
  }

  private drawnText(): string {
    const { size, solution, words, looks } = this;
    const outlines = this.outlines.flatMap(({ cells, label, colour }) =>
      look.cageShapes(cells, size, label, colour),
    );
    const own = [...this.shades, ...[...looks.values()].flat(), ...outlines];
    limit(own, MOST_SHAPES, "shapes");
    const named = this.lacking.size > 0 ? `${FURTHER_RULES} ${[...this.lacking].join(", ")}.` : "";
    return this.textWith(
      this.clues.filter((clue) => !looks.has(clue)),
      {
        drawn: { shapes: [...own.map(tidied), ...this.shapes], solution },
        text: [words.text, named].filter(Boolean).join("\n\n"),
      },
    );
  }

  reading(): Reading {
    const [lacks] = this.lacking;
    const hasWords = !saysNothing(this.words.text);
    const isDrawn = this.shapes.length + this.outlines.length > 0;
    const hasRules = this.clues.length + this.cages.length > 0;
    const isPlain = !lacks && !hasWords && !isDrawn && this.shades.length === 0;
    if (isPlain && !this.isStricter && !(hasRules && this.solution))
      return readingOf(this.textWith(this.clues), this.progress);

    const unknown = isDrawn
      ? "drawn clues"
      : this.shades.length > 0
        ? "coloured cells"
        : "written rules";
    const reading = readingOf(this.drawnText(), this.progress);
    const named = ruleBeyond(this.words.text, this.clues);
    const drawn = { ...reading, lacks: lacks ?? named ?? unknown };
    return lacks ? drawn : { ...drawn, guesses: guessesFor(this), solution: this.solution };
  }
}
