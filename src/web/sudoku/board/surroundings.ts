// What a board takes from around it. The app provides one for all its boards, and each element its own.
import type { Shape } from "ninedots-sudoku/game";
import { type Component, inject, type InjectionKey } from "vue";
import type { Values } from "../../../locales/fill-in.ts";
import { figureOf, PICTURES } from "./glyphs.ts";

export interface Surroundings {
  t(key: string, values?: Values): string;
  showsPictures(grid: Pick<Shape, "rules"> & { size: number }): boolean;
  /** Draws a `digit` as its picture, where there are any. */
  Picture?: Component;
}

export const SURROUNDINGS: InjectionKey<Surroundings> = Symbol("surroundings");

export const useSurroundings = (): Surroundings => inject(SURROUNDINGS)!;

/** What a screen reader says. */
export const spokenDigit = (t: Surroundings["t"], digit: number, pictures: boolean): string =>
  pictures ? t(`sudoku.pictures.${PICTURES[digit - 1]}`) : figureOf(digit);
