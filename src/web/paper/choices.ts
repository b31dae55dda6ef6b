import { LEVELS } from "ninedots-sudoku";
import { KIND, type Kind, KINDS } from "ninedots-sudoku/game";
import { hardestSteps } from "ninedots-sudoku/generator";
import { PER_PAGE } from "ninedots-sudoku/paper";
import * as z from "zod/mini";
import { flag, settingsStore } from "../shell/settings-store.ts";

export const COUNTS = [1, 2, 3, 4, 6, 8, 12, 18, 24];
export const MOST_NAMES = 60;
export const LONGEST_TEXT = 60;

/** Those that a tablet finds puzzles for in a moment. */
export const TECHNIQUES = hardestSteps().slice(0, hardestSteps().indexOf("unique-rectangle") + 1);

const usesLetter = /-(US|CA|MX|PH)$/.test(navigator.language);

/** What the next worksheet starts from. */
export const choices = settingsStore(
  "worksheet",
  z.object({
    kind: z.catch(z.enum(KINDS), "classic"),
    difficulty: z.catch(z.enum([...LEVELS, ...TECHNIQUES]), "easy"),
    count: z.catch(z.literal(COUNTS), 4),
    perPage: z.catch(z.literal(PER_PAGE), 4),
    paper: z.catch(z.enum(["a4", "letter"]), usesLetter ? "letter" : "a4"),
    title: z.catch(z.string(), ""),
    nameLine: flag(true),
    largePrint: flag(false),
    pictures: flag(false),
    answers: flag(true),
    codes: flag(false),
    forClass: flag(false),
  }),
);

/** The most grids of a size that leave room to write in their cells. */
export function mostOnPage(kind = choices.kind, largePrint = choices.largePrint): 1 | 2 | 4 | 6 {
  const { size, rule } = KIND[kind];
  if (size > 9) return 1;
  if (largePrint) return size < 9 ? 2 : 1;
  return rule === "cages" ? 2 : 6;
}

function makeRoom(): void {
  if (choices.perPage > mostOnPage()) choices.perPage = mostOnPage();
}

makeRoom();

export function chooseKind(kind: Kind): void {
  if (kind !== "classic" && !KIND[kind].levels.some((level) => level === choices.difficulty))
    choices.difficulty = "easy";
  choices.kind = kind;
  makeRoom();
}

export function chooseLargePrint(on: boolean): void {
  choices.largePrint = on;
  makeRoom();
}
