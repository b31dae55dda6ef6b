import type { Mark, BoardState, Spot } from "ninedots-sudoku/game";
import { type Ref, ref, shallowRef, watch } from "vue";
import { showsSpot } from "../board/spots.ts";
import type { OpenGame } from "./use-game.ts";

/** A colour, or a kind of link. */
export type Tool = number | "strong" | "weak";

/** Colours single candidates, and draws links between them. */
export function usePen(position: Ref<BoardState>, play: OpenGame["play"]) {
  const tool = ref<Tool>("strong");
  /** Where the link that is being drawn begins. */
  const from = shallowRef<Spot>();
  watch([tool, position], () => (from.value = undefined));

  const make = (marks: Mark[]) => marks.length > 0 && play({ type: "mark", marks });

  function touch(cells: number[], digit: number): void {
    const spots = cells
      .map((cell): Spot => [cell, digit])
      .filter((at) => showsSpot(position.value, at));
    const [kind, start, to] = [tool.value, from.value, spots.at(-1)];
    if (typeof kind === "number") make(spots.map((at) => ({ kind: "note", at, colour: kind })));
    else if (!start || !to) from.value = to ?? start;
    else if (String(start) === String(to)) from.value = undefined;
    else make([{ kind, from: start, to }]);
  }

  /** Adds a colour to those that the cells have, or takes it off. */
  function tint(cells: number[], colour: number): void {
    const isOnly = cells.every((cell) => position.value.colours[cell] === colour);
    if (isOnly) play({ type: "colour", cells, colour });
    else make(cells.map((cell) => ({ kind: "tint", cell, colour })));
  }

  /** A cell's further colours are marks too, but belong to the Colour tool. */
  const drawn = () => position.value.markup.filter(({ kind }) => kind !== "tint");

  return { tool, from, touch, tint, drawn, clear: () => make(drawn()) };
}

export type Pen = ReturnType<typeof usePen>;
