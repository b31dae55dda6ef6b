// A puzzle of any kind is stored, compared and linked to as one string: its givens, then its rules.
//
//   .4...21..12...4.-d-raabbaacbdccbdddc-k3aaab12acadah
//   givens           │ regions           cages: r1c1 + r1c2 = 3, and r1c3 + r1c4 + r2c4 = 12
//                    diagonals
//
// A cage is its sum, then two letters for each cell: aa is 0, ab is 1, ba is 26.

export type Size = 4 | 6 | 9 | 16;

export interface Cage {
  sum: number;
  cells: number[];
}

/** A puzzle as plain data. Cells count from 0 in reading order. */
export interface Variant {
  size: Size;
  /** size² characters: `1`–`9`, `A`–`G`, and `.` for a blank. */
  givens: string;
  /** size² characters; equal ones form a region, and the regions replace the boxes. */
  regions?: string;
  /** Both long diagonals hold every digit too. */
  diagonals?: boolean;
  /** A cage's digits differ and add up to its sum. Cages need not cover the grid. */
  cages?: Cage[];
}

const A = 97;
const letter = (index: number) => String.fromCharCode(A + index);

/** Each cell's box. Those of a 6 × 6 are two rows high. */
export function boxesOf(size: number): number[] {
  const height = Math.floor(Math.sqrt(size));
  return Array.from({ length: size * size }, (_, cell) => {
    const band = Math.floor(cell / size / height);
    return band * height + Math.floor(((cell % size) * height) / size);
  });
}

/** Each cell's region or box, numbered in the order in which they first appear. */
export function regionsOf({ size, regions }: Variant): number[] {
  if (!regions) return boxesOf(size);
  const names = [...new Set(regions)];
  return Array.from(regions, (name) => names.indexOf(name));
}

export const givensOf = (puzzle: string): string => puzzle.split("-", 1)[0]!;

export const isClassic = (puzzle: string): boolean => puzzle.length === 81 && !puzzle.includes("-");

/** The one spelling of a well-formed puzzle. */
export function textOf(variant: Variant): string {
  const regions = regionsOf(variant).map(letter).join("");
  const cages = (variant.cages ?? [])
    .map(({ sum, cells }) => ({ sum, cells: [...cells].sort((a, b) => a - b) }))
    .sort((a, b) => a.cells[0]! - b.cells[0]!)
    .flatMap(({ sum, cells }) => [sum, ...cells.map((at) => letter(at / 26) + letter(at % 26))]);
  return [
    variant.givens.toUpperCase().replaceAll("0", "."),
    variant.diagonals && "d",
    regions !== boxesOf(variant.size).map(letter).join("") && `r${regions}`,
    cages.length > 0 && `k${cages.join("")}`,
  ]
    .filter(Boolean)
    .join("-");
}

/** Takes the text on trust. `readText` checks it. */
export function variantOf(puzzle: string): Variant {
  const [givens = "", ...rules] = puzzle.split("-");
  const variant: Variant = { size: Math.sqrt(givens.length) as Size, givens };
  for (const rule of rules) {
    if (rule[0] === "d") variant.diagonals = true;
    if (rule[0] === "r") variant.regions = rule.slice(1);
    if (rule[0] !== "k") continue;
    variant.cages = Array.from(rule.matchAll(/(\d+)(\D*)/g), ([, sum, cells]) => ({
      sum: Number(sum),
      cells: (cells!.match(/../g) ?? []).map(
        (pair) => (pair.charCodeAt(0) - A) * 26 + pair.charCodeAt(1) - A,
      ),
    }));
  }
  return variant;
}
