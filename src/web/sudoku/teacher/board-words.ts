import type { Shape } from "ninedots-sudoku/game";
import { forShape, type Translate } from "../../../locales/step-words.ts";
import { t } from "../../shell/i18n.ts";
import { nameOfDigit, showsPictures } from "../board/symbols.ts";

/** In a sentence, a picture is a private-use character until it is drawn. */
const FIRST = 0xe000;

export const wordsOn = (shape: Shape): Translate =>
  forShape(
    t,
    shape,
    showsPictures(shape) ? (digit) => String.fromCharCode(FIRST + digit) : undefined,
  );

/** For a voice, which says a picture's name. */
export const spokenOn = (shape: Shape): Translate =>
  forShape(t, shape, showsPictures(shape) ? (digit) => nameOfDigit(digit, true) : undefined);

/** Text, and the digits whose pictures stand in it. */
export const partsOf = (text: string): (string | number)[] =>
  text
    .split(/([\ue001-\ue009])/)
    .map((part, index) => (index % 2 ? part.charCodeAt(0) - FIRST : part));
