// When the app shows pictures in place of digits.
import { KIND, KINDS, type Shape } from "ninedots-sudoku/game";
import { computed, shallowRef, watchEffect } from "vue";
import { t } from "../../shell/i18n.ts";
import { options } from "../play/options.ts";
import { type Reveal, revealedAt } from "../teacher/steps.ts";
import { spokenDigit } from "./surroundings.ts";

type Grid = Pick<Shape, "rules"> & { size: number };

/** Pictures have no order and no sum, so only rules about repeats allow them. */
export const allowsPictures = ({ size, rules }: Grid): boolean =>
  rules.every(({ name }) => name === "diagonals" || name === "regions") &&
  KINDS.some((kind) => KIND[kind].pictures && KIND[kind].size === size);

/** The id of the game in view, if it was set with pictures. */
const pictured = shallowRef<string>();

/** For as long as the caller lives, boards show pictures whenever `id` gives one. */
export function usePicturesIn(id: () => string | false | undefined): void {
  watchEffect((onCleanup) => {
    const own = (pictured.value = id() || undefined);
    onCleanup(() => pictured.value === own && (pictured.value = undefined));
  });
}

/** The player's switch. In a game that was set with pictures it is about that game alone. */
export const picturesOn = computed({
  get: () => (pictured.value ? options.digitsIn !== pictured.value : options.pictures),
  set(on) {
    if (pictured.value) options.digitsIn = on ? "" : pictured.value;
    else options.pictures = on;
  },
});

export const showsPictures = (shape: Grid): boolean => picturesOn.value && allowsPictures(shape);

/** What a screen reader says. */
export const nameOfDigit = (digit: number, pictures: boolean): string =>
  spokenDigit(t, digit, pictures);

export const revealWords = (found: Reveal, shape: Shape): string =>
  t(
    "hints.revealed",
    revealedAt(found, (digit) => nameOfDigit(digit, showsPictures(shape))),
  );
