import { InvalidPuzzleError } from "./errors.ts";
import { cellName } from "../geometry/cells.ts";
import { type Cage, textOf, type Variant, variantOf } from "./sudoku.ts";

export const SIZES = [4, 6, 9, 16] as const;
export const SYMBOLS = ".123456789ABCDEFG";

/** More than any cage can reach. A sum up to here is well formed, and merely has no solution. */
const HIGHEST_SUM = 9999;

/** An argument that should be a `Variant` is malformed. */
export class InvalidVariantError extends Error {
  override readonly name = "InvalidVariantError";
  /** The part that is at fault. */
  readonly field: keyof Variant;

  constructor(field: keyof Variant, message: string) {
    super(message);
    this.field = field;
  }
}

export const nameOf = (cell: number, size: number): string =>
  cellName(Math.floor(cell / size), cell % size);

const shown = (value: unknown) =>
  typeof value === "string"
    ? JSON.stringify(value.slice(0, 20))
    : Object(value) === value
      ? `a value of type ${typeof value}`
      : String(value);

const NO_DIGIT = 255;
const VALUES = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) => {
  const symbol = String.fromCharCode(code).toUpperCase();
  return symbol === "0" ? 0 : SYMBOLS.indexOf(symbol) & NO_DIGIT;
});

function requireCells(field: "givens" | "regions", text: unknown, size: number): string {
  if (typeof text === "string" && text.length === size * size) return text;
  const found = typeof text === "string" ? text.length : shown(text);
  const wanted = `A ${size} × ${size} puzzle's ${field} are a string of ${size * size} characters`;
  throw new InvalidVariantError(field, `${wanted}, not ${found}`);
}

function readGivens(givens: string, size: number, values: Uint8Array): void {
  for (let cell = 0; cell < givens.length; cell++) {
    const code = givens.charCodeAt(cell);
    const value = code < 128 ? VALUES[code]! : NO_DIGIT;
    values[cell] = value;
    if (value <= size) continue;
    throw new InvalidVariantError(
      "givens",
      `The given at ${nameOf(cell, size)} is ${shown(givens[cell])}, which is neither "." nor a digit from 1 to ${SYMBOLS[size]}`,
    );
  }
}

function readRegions(regions: string, size: number, numbers: Uint8Array): void {
  const names: number[] = [];
  const counts: number[] = [];
  for (let cell = 0; cell < regions.length; cell++) {
    let region = names.indexOf(regions.charCodeAt(cell));
    if (region < 0) region = names.push(regions.charCodeAt(cell)) - 1;
    counts[region] = (counts[region] ?? 0) + 1;
    numbers[cell] = region;
  }
  const odd = counts.findIndex((count) => count !== size);
  if (odd < 0) return;
  const name = shown(String.fromCharCode(names[odd]!));
  throw new InvalidVariantError("regions", `Region ${name} has ${counts[odd]} cells, not ${size}`);
}

function readCages(cages: Cage[], size: number, owners: Uint16Array): void {
  const fault = (index: number, what: string) =>
    new InvalidVariantError("cages", `Cage ${index + 1} ${what}`);
  if (!Array.isArray(cages)) {
    throw new InvalidVariantError("cages", `The cages are a list, not ${shown(cages)}`);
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
        throw fault(index, `has the cell ${cell} (${nameOf(cell, size)})${clash}`);
      }
      owners[cell] = index + 1;
    }
  }
}

/** Room for what is learnt of each cell while a puzzle is checked. */
export interface Cells {
  values: Uint8Array;
  /** Written only for a puzzle that has regions. */
  regions: Uint8Array;
  /** Each cell's cage, counted from 1. Written only for a puzzle that has cages. */
  cages: Uint16Array;
}

const scratch: Cells = {
  values: /* @__PURE__ */ new Uint8Array(256),
  regions: /* @__PURE__ */ new Uint8Array(256),
  cages: /* @__PURE__ */ new Uint16Array(256),
};

/** Checks a puzzle and reads its cells in one pass, since an easy one is solved in as little time. */
export function readVariant(variant: Variant, into = scratch): void {
  if (typeof variant !== "object" || variant === null) {
    const message = `A variant is an object with a size and givens, not ${shown(variant)}`;
    throw new InvalidVariantError("size", message);
  }
  const { size, givens, regions, diagonals, cages } = variant;
  if (!SIZES.includes(size)) {
    throw new InvalidVariantError("size", `The size is 4, 6, 9 or 16, not ${shown(size)}`);
  }
  readGivens(requireCells("givens", givens, size), size, into.values);
  if (regions !== undefined)
    readRegions(requireCells("regions", regions, size), size, into.regions);
  if (diagonals !== undefined && typeof diagonals !== "boolean") {
    throw new InvalidVariantError(
      "diagonals",
      `diagonals is true or false, not ${shown(diagonals)}`,
    );
  }
  if (cages !== undefined) readCages(cages, size, into.cages);
}

/** A copy with only the fields that matter. Throws `InvalidVariantError`. */
export function validate(variant: Variant): Variant {
  readVariant(variant);
  const { size, givens, regions, diagonals, cages } = variant;
  return {
    size,
    givens: givens.toUpperCase().replaceAll("0", "."),
    ...(regions && { regions }),
    ...(diagonals && { diagonals }),
    ...(cages?.length && { cages: cages.map(({ sum, cells }) => ({ sum, cells: [...cells] })) }),
  };
}

/** The puzzle that a text from outside stands for. Blanks may be zeros; all else is as `textOf` writes it. */
export function readText(text: string): Variant {
  const variant = validate(variantOf(text));
  const rules = (puzzle: string) => puzzle.slice(variant.givens.length);
  if (rules(textOf(variant)) === rules(text) && /^[.0-9A-G]+(-|$)/.test(text)) return variant;
  throw new InvalidPuzzleError("This is not the text of a puzzle");
}

export function isPuzzleText(text: string): boolean {
  try {
    return Boolean(readText(text));
  } catch {
    return false;
  }
}
