// A draft is a puzzle's text, but looser: its regions keep the letters that they were painted with
// and may be uneven, and a rule that is switched on stays so while it has no cage or only boxes.
import {
  InvalidVariantError,
  textOf,
  validate,
  type Variant,
  variantOf,
} from "ninedots-sudoku/game";
import { Refusal } from "../../shell/errors.ts";
import { t } from "../../shell/i18n.ts";

export const regionLetter = (region: number): string => (region + 10).toString(36);

export function draftWith(draft: string, changes: Partial<Variant>): string {
  const { size, givens, diagonals, regions, cages } = { ...variantOf(draft), ...changes };
  const cagesText = cages && (textOf({ size, givens, cages }).split("-")[1] ?? "k");
  return [givens, diagonals && "d", regions && `r${regions}`, cagesText].filter(Boolean).join("-");
}

/** Whether there is nothing in it to solve from. */
export const isBlank = (draft: string): boolean => !/[1-9A-G]/.test(draft);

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
