// Sudoku of other sizes and with further rules. It is an entry of its own, so that classic Sudoku
// carries none of its weight.
export type { Size } from "../geometry/cells.ts";
export { InvalidPuzzleError, NoUniqueSolutionError, SearchLimitError } from "../puzzle/errors.ts";
export { VARIANT_KINDS as KINDS, VARIANT_LEVELS as LEVELS } from "../puzzle/kinds.ts";
export type { VariantKind as Kind, VariantLevel as Level } from "../puzzle/kinds.ts";
export { readText, textOf, validate } from "../puzzle/sudoku.ts";
export type { Cage } from "../rules/cages.ts";
export { combinations } from "../rules/combinations.ts";
export type { Clue, ClueName } from "../rules/clues/kind.ts";
export type { DrawnOnly, DrawnShape } from "../rules/drawn.ts";
export { InvalidVariantError, OtherRuleError } from "../rules/faults.ts";
export type { Variant } from "../rules/table.ts";

export * from "../faces/variants.ts";
export { type Hint, type Ladder, type LadderOptions, LADDERS } from "../engine/hint.ts";
export type { AnyStep as Step } from "../logic/step.ts";
export type { AnyTechnique as Technique } from "../logic/techniques.ts";
export type { SearchOptions } from "../engine/problem.ts";
export type { PossibleOptions } from "../solver/variants/possible.ts";

export { GenerateError } from "../generator/generate.ts";
export { generateVariant as generate } from "../generator/variant-generate.ts";
export type {
  GeneratedVariant as Generated,
  VariantOptions as GenerateOptions,
} from "../generator/variant-generate.ts";
export type { PictureOptions as SvgOptions } from "../paper/picture.ts";
export { type PagesOptions, type PrintedPuzzle, toPages } from "../paper/to-pages.ts";

export { ParseError } from "../formats/parts/parse-error.ts";
export { VariantReader } from "../formats/variant-reader.ts";
export { toFPuzzles, toSudokuPad } from "../formats/setters/write-links.ts";
