// A killer: the digits of a cage differ, and add up to its sum. A cage is written as its sum, then its cells.
import { cellName, cellsIn, lettersOf, placeOf } from "../geometry/cells.ts";
import { drawn, type Figure } from "../geometry/figures.ts";
import { outlineOf } from "../geometry/outline.ts";
import type { Area, KernelInput, Pens, Phrase, Turn } from "../geometry/rule.ts";
import { Rule } from "../geometry/rule.ts";
import { InvalidVariantError, shown } from "./faults.ts";

export interface Cage {
  sum: number;
  cells: number[];
}

/** More than any cage can reach. A sum up to here is well formed, and merely has no solution. */
const HIGHEST_SUM = 9999;
const INSET = 0.08;

/** Each cell's cage, counted from 1. Reused, as an easy killer is solved in microseconds. */
const owners = /* @__PURE__ */ new Uint16Array(256);

export class Cages extends Rule<Cage[]> {
  // prettier-ignore
  static readonly techniques = [
    "cage-remainder", "cage-combinations", "single-leftover", "cage-fit", "cage-digit",
    "common-peer", "cage-in-unit", "cage-clash", "innies", "outies", "innies-and-outies",
  ] as const;
  static read = (text: string): Cage[] =>
    Array.from(text.matchAll(/(\d+)(\D*)/g), ([, sum, cells]) => ({
      sum: Number(sum),
      cells: cellsIn(cells!),
    }));

  readonly name = "cages";
  readonly keeps = { cells: "areas", digits: "order" } as const;

  check(): void {
    const { data: cages, size } = this;
    const fault = (index: number, what: string) =>
      new InvalidVariantError(this.name, `Cage ${index + 1} ${what}`);
    if (!Array.isArray(cages)) {
      throw new InvalidVariantError(this.name, `The cages are a list, not ${shown(cages)}`);
    }
    owners.fill(0);
    for (let index = 0; index < cages.length; index++) {
      const { sum, cells }: Partial<Cage> = cages[index] ?? {};
      if (!Array.isArray(cells) || cells.length === 0) throw fault(index, "has no list of cells");
      if (!Number.isInteger(sum) || sum! < 1 || sum! > HIGHEST_SUM) {
        throw fault(index, `has the sum ${shown(sum)}, not an integer from 1 to ${HIGHEST_SUM}`);
      }
      if (cells.length > size) {
        throw fault(index, `has ${cells.length} cells, but there are only ${size} digits`);
      }
      for (const cell of cells) {
        if (!Number.isInteger(cell) || cell < 0 || cell >= size * size) {
          throw fault(index, `has the cell ${shown(cell)}, but cells are 0 to ${size * size - 1}`);
        }
        const owner = owners[cell]!;
        if (owner !== 0) {
          const clash = owner === index + 1 ? " twice" : `, which is in cage ${owner} too`;
          throw fault(index, `has the cell ${cell} (${cellName(placeOf(cell, size))})${clash}`);
        }
        owners[cell] = index + 1;
      }
    }
  }

  /** A copy, without any further fields that the caller's cages have. */
  field(): Cage[] {
    return this.data.map(({ sum, cells }) => ({ sum, cells: [...cells] }));
  }

  isIdle() {
    return this.data.length === 0;
  }

  /** Those of a cage that has passed its sum, or is full and short of it. */
  brokenAt(digits: readonly number[]): number[] {
    return this.data.flatMap(({ sum, cells }) => {
      const filled = cells.filter((cell) => digits[cell]);
      const total = filled.reduce((total, cell) => total + digits[cell]!, 0);
      return (filled.length === cells.length ? total !== sum : total >= sum) ? filled : [];
    });
  }

  write(): string {
    return this.field()
      .map(({ sum, cells }) => ({ sum, cells: cells.sort((a, b) => a - b) }))
      .sort((a, b) => a.cells[0]! - b.cells[0]!)
      .map(({ sum, cells }) => sum + lettersOf(cells))
      .join("");
  }

  turned({ targets, reversed }: Turn): Cages {
    const cages = this.data.map(({ sum, cells }) => ({
      sum: reversed ? cells.length * (this.size + 1) - sum : sum,
      cells: cells.map((cell) => targets[cell]!),
    }));
    return new Cages(cages, this.size);
  }

  /** Each cage's line has a gap at its first corner, where its sum stands. */
  draw({ outline, label, labelSize = 25 }: Pens): Figure[] {
    const lines: string[] = [];
    const sums: Figure[] = [];
    for (const { sum, cells } of this.data) {
      const { row: y, col: x } = placeOf(Math.min(...cells), this.size);
      const [outer, ...others] = outlineOf(cells, this.size, INSET);
      const gap = label ? 0.1 + 0.006 * labelSize * String(sum).length : INSET;
      const end = label ? (labelSize + 8) / 100 : INSET;
      lines.push(`M${x + gap} ${y + INSET}L${outer!.slice(1).join("L")}L${x + INSET} ${y + end}`);
      lines.push(...others.map((loop) => `M${loop.join("L")}z`));
      if (!label) continue;
      const place = { x: 100 * x + 7, y: 100 * y + labelSize + 1 };
      sums.push({ text: `${sum}`, ...place, size: labelSize, fill: label, bold: true });
    }
    // Browsers will not draw type of under a pixel, so it is set large and scaled down.
    const labels = label ? [{ x: 0, y: 0, scale: 0.01, figures: sums }] : [];
    return [...drawn(lines.join(""), outline), ...labels];
  }

  override room() {
    return { notes: [0.27, 0.13, 0.09] };
  }

  phrasesAt(cell: number): Phrase[] {
    const cage = this.data.find(({ cells }) => cells.includes(cell));
    if (!cage) return [];
    const mates = cage.cells.filter((other) => other !== cell);
    const cells = mates.map((mate) => cellName(placeOf(mate, this.size))).join(" ");
    return [[cells ? "cage" : "ownCage", { sum: cage.sum, cells }]];
  }

  areas(): Area[] {
    return this.field().map((cage) => ({ kind: "cage", ...cage }));
  }

  giveTo(kernel: KernelInput): void {
    for (const { sum, cells } of this.data) kernel.addCage(cells, sum);
  }
}
