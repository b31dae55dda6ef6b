// A jigsaw: irregular regions take the place of the boxes. It is written as a letter for each cell.
// Regions that are just the rows make a grid with no boxes.
import { boxHeightOf, boxOf, cellsByPart } from "../geometry/cells.ts";
import { drawn } from "../geometry/figures.ts";
import { wallsBetween } from "../geometry/outline.ts";
import type { Area, KernelInput, Pens, Phrase, Turn } from "../geometry/rule.ts";
import { Rule } from "../geometry/rule.ts";
import { InvalidVariantError, requireCells, shown } from "./faults.ts";

/** Each cell's region, numbered in the order in which they first appear. */
function numbered(regions: string): number[] {
  const names: number[] = [];
  const numbers = new Array<number>(regions.length);
  for (let cell = 0, region = 0; cell < regions.length; cell++) {
    const name = regions.charCodeAt(cell);
    if (name !== names[region])
      for (region = 0; region < names.length && names[region] !== name;) region++;
    names[region] = name;
    numbers[cell] = region;
  }
  return numbers;
}

export function turnedRegions(regions: string, { targets }: Turn): string {
  const names: string[] = [];
  targets.forEach((target, cell) => (names[target] = regions[cell]!));
  return names.join("");
}

export class Regions extends Rule<string> {
  static readonly techniques = ["common-peer", "law-of-leftovers"] as const;
  static read = (text: string) => text;

  readonly name = "regions";
  readonly keeps = { cells: "areas", digits: "nothing" } as const;
  private readonly numbers =
    typeof this.data === "string" && this.data.length === this.size ** 2 ? numbered(this.data) : [];

  check(): void {
    const { data, size, numbers } = this;
    requireCells(this.name, data, size);
    const counts = new Array<number>(size).fill(0);
    for (let cell = 0; cell < numbers.length; cell++) counts[numbers[cell]!]!++;
    // With too many regions, one of the first is too small or too large.
    const odd = counts.findIndex((count) => count !== size);
    if (odd < 0) return;
    const name = shown(data[numbers.indexOf(odd)]);
    throw new InvalidVariantError(
      this.name,
      `Region ${name} has ${counts[odd]} cells, not ${size}`,
    );
  }

  field() {
    return this.data;
  }

  isIdle() {
    const { numbers, size } = this;
    return boxHeightOf(size) > 1 && numbers.every((region, cell) => region === boxOf(cell, size));
  }

  brokenAt() {
    return [];
  }

  write() {
    return this.numbers.map((region) => (region + 10).toString(36)).join("");
  }

  turned(turn: Turn): Regions {
    return new Regions(turnedRegions(this.data, turn), this.size);
  }

  draw({ wall }: Pens) {
    return drawn(wallsBetween(this.numbers, this.size), wall);
  }

  phrasesAt(cell: number): Phrase[] {
    return [["region", { number: this.numbers[cell]! + 1 }]];
  }

  areas(): Area[] {
    return cellsByPart(this.numbers, this.size).map((cells) => ({ kind: "region", cells }));
  }

  giveTo(kernel: KernelInput) {
    kernel.setRegions(this.numbers);
  }
}
