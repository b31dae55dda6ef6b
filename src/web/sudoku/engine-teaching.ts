import { applyStep, candidatesOf, explain, hint as hintOn } from "ninedots-sudoku";
import { isClassic } from "ninedots-sudoku/game";
import { classic, type Position, type Teaching } from "./library.ts";
import { reveal } from "./teacher/reveal.ts";

const teaching: Teaching = {
  ...classic,
  explain: (puzzle) => explain(puzzle, { ladder: "teaching" }),
  hint: (position) => hintOn(position, { ladder: "teaching" }),
  candidatesOf,
  applyStep,
};

export const teachingFor = async (puzzle: string): Promise<Teaching> =>
  isClassic(puzzle) ? teaching : (await import("./library-variants.ts")).variants;

export const hint = async (position: Position) =>
  (await teachingFor(position.puzzle)).hint(position);

export const revealIn = async (position: Position) =>
  reveal(await teachingFor(position.puzzle), position);
