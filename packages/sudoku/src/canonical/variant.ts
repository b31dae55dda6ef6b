import { textOf, type Variant, variantOf } from "../puzzle/sudoku.ts";
import { validate } from "../puzzle/variant.ts";
import { canonicalText } from "./canonical.ts";

/** One string for all puzzles that differ only by the relabelling, reordering and transposing that their rules allow. */
export const canonical = (variant: Variant): string =>
  canonicalText(variantOf(textOf(validate(variant))));
