// How a digit is shown: as a figure, a letter above 9, or a picture for those too young for either.
import { KIND, KINDS, lineOf, type Shape } from "ninedots-sudoku/game";
import { t } from "../../shell/i18n.ts";
import { options } from "../play/options.ts";

/** No two have the same outline or the same main colour. */
export const PICTURES = ["sun", "fish", "apple", "tree", "house", "cat"] as const;

export const allowsPictures = ({ size, cages }: Pick<Shape, "cages"> & { size: number }): boolean =>
  cages.length === 0 && KINDS.some((kind) => KIND[kind].pictures && KIND[kind].size === size);

export const showsPictures = (shape: Pick<Shape, "cages"> & { size: number }): boolean =>
  options.pictures && allowsPictures(shape);

export const figureOf = (digit: number): string => lineOf([digit]);

/** What a screen reader says. */
export const nameOfDigit = (digit: number, pictures: boolean): string =>
  pictures ? t(`sudoku.pictures.${PICTURES[digit - 1]}`) : figureOf(digit);
