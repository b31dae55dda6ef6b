// A draft is a puzzle's text, but looser: its regions keep the letters that they were painted with
// and may be uneven, and a rule that is switched on stays so while it has no cage, no clue or only boxes.
import {
  boxesOf,
  boxHeightOf,
  InvalidVariantError,
  type Size,
  textOf,
  validate,
  type Variant,
  variantOf,
} from "ninedots-sudoku/game";
import { Refusal } from "../../shell/errors.ts";
import { t } from "../../shell/i18n.ts";
import { emptyPuzzle } from "../cells.ts";

export const regionLetter = (region: number): string => (region + 10).toString(36);

export function draftWith(draft: string, changes: Partial<Variant>): string {
  const { diagonals, regions, cages, clues, ...rest } = { ...variantOf(draft), ...changes };
  const { size, givens } = rest;
  const partsOf = (fields: Partial<Variant>) =>
    textOf({ size, givens, ...fields })
      .split("-")
      .slice(1);
  const parts = [
    diagonals && "d",
    regions && `r${regions}`,
    cages && (partsOf({ cages })[0] ?? "k"),
    clues && (partsOf({ clues })[0] ?? "c"),
    ...partsOf(rest),
  ];
  return [givens, ...parts].filter(Boolean).join("-");
}

export const hasBoxes = (size: Size): boolean => boxHeightOf(size) > 1;

/** The regions that painting starts from: the boxes, or the rows where there are none. */
export const plainRegions = (size: Size): string => boxesOf(size).map(regionLetter).join("");

export const emptyDraft = (size: Size): string =>
  draftWith(emptyPuzzle(size), hasBoxes(size) ? {} : { regions: plainRegions(size) });

/** Whether there is nothing in it to solve from. */
export function isBlank(draft: string): boolean {
  const { givens, cages, clues, drawn } = variantOf(draft);
  return !/[^.]/.test(givens) && !cages?.length && !clues?.length && !drawn;
}

/** The puzzle that a draft stands for. */
export function finished(draft: string): string {
  const variant = variantOf(draft);
  try {
    return textOf(validate(variant));
  } catch (error) {
    if (!(error instanceof InvalidVariantError) || error.field !== "regions") throw error;
    throw new Refusal(t("editor.unevenRegions", { size: variant.size }));
  }
}
