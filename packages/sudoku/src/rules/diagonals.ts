// Both long diagonals hold every digit.
import { columnOf, rowOf, upTo } from "../geometry/cells.ts";
import { drawn, rectangle } from "../geometry/figures.ts";
import { type Area, type KernelInput, type Pens, type Phrase, Rule } from "../geometry/rule.ts";
import { InvalidVariantError, shown } from "./faults.ts";

/** By size. */
const AREAS: Area[][] = [];

export class Diagonals extends Rule<boolean> {
  static readonly techniques = ["common-peer"] as const;
  static read = () => true;

  readonly name = "diagonals";
  readonly keeps = { cells: "mirrors", digits: "nothing" } as const;

  check(): void {
    if (typeof this.data === "boolean") return;
    throw new InvalidVariantError(this.name, `diagonals is true or false, not ${shown(this.data)}`);
  }

  field() {
    return this.data;
  }

  isIdle() {
    return !this.data;
  }

  brokenAt() {
    return [];
  }

  write() {
    return "";
  }

  turned() {
    return this;
  }

  draw({ shade, guide }: Pens) {
    const { size } = this;
    const cells = [...new Set(this.areas().flatMap(({ cells }) => cells))].sort((a, b) => a - b);
    const squares = cells.map((cell) => rectangle(columnOf(cell, size), rowOf(cell, size), 1, 1));
    const lines = `M0 0L${size} ${size}M${size} 0L0 ${size}`;
    return [...drawn(squares.join(""), shade), ...drawn(lines, guide)];
  }

  phrasesAt(cell: number): Phrase[] {
    const keys = ["falling", "rising"];
    return this.areas().flatMap(({ cells }, way) => (cells.includes(cell) ? [[keys[way]!]] : []));
  }

  areas(): Area[] {
    const { size } = this;
    return (AREAS[size] ??= [
      { kind: "diagonal", cells: upTo(size).map((row) => row * (size + 1)) },
      { kind: "diagonal", cells: upTo(size).map((row) => (row + 1) * (size - 1)) },
    ]);
  }

  giveTo(kernel: KernelInput): void {
    for (const { cells } of this.areas()) kernel.addDifferent(cells);
  }
}
