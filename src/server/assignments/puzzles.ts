// An assignment's Sudokus: made from a leader's order, and given to each member in their own form.
import { createHash, randomUUID } from "node:crypto";
import type { Level } from "ninedots-sudoku";
import { cardAt, disguise, faceOf, kindOf, shapeOf } from "ninedots-sudoku/game";
import type { Recipe } from "../../contract/assignments.ts";
import { LIMITS } from "../../contract/constants.ts";
import { type Rung, rungOf, stepOf } from "../../contract/ladder.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { randomPuzzle, withDots } from "../sudoku/puzzles.ts";
import type { Holder } from "./assignments.ts";

interface StoredPuzzle {
  puzzle: string;
  solution: string;
  level: Level | null;
  /** In a disguised assignment: the disguises to deal, one to a seat. A number stands for all cards below it. */
  deck?: { seed: string; cards: number[] | number };
}

export interface SudokuTask {
  type: "sudoku";
  /** Empty until they are made, and where each member gets those of their own level. */
  puzzles: StoredPuzzle[];
  byLevel?: Partial<Record<Rung, StoredPuzzle[]>>;
  disguised: boolean;
  pictures?: boolean;
  seats?: (number | null)[];
}

/** One at a time, so that other players' work gets its turn between them. */
async function makeOriginals(
  services: Services,
  leaderId: number,
  wanted: NonNullable<Recipe["puzzles"]>,
): Promise<StoredPuzzle[]> {
  const puzzles: StoredPuzzle[] = [];
  if (!Array.isArray(wanted)) {
    while (puzzles.length < wanted.count) {
      puzzles.push({ ...(await randomPuzzle(services, wanted, leaderId)), level: wanted.level });
    }
    return puzzles;
  }
  for (const puzzle of wanted.map(withDots)) {
    const found = await services.workers.run("examine", puzzle, leaderId);
    if (!found || !puzzle.includes(".")) {
      const fault = found
        ? "has no blank"
        : shapeOf(puzzle).drawnOnly
          ? "has a rule that is only drawn here, and came without its solution"
          : "does not have exactly one solution, or takes too long a search to tell";
      throw new ApiError("no-unique-solution", `Puzzle ${puzzles.length + 1} ${fault}.`);
    }
    puzzles.push({ puzzle, ...found });
  }
  return puzzles;
}

export async function makePuzzles(
  services: Services,
  by: number,
  wanted: NonNullable<Recipe["puzzles"]>,
  disguised = false,
) {
  const puzzles = await makeOriginals(services, by, wanted);
  for (const one of disguised ? puzzles : []) {
    const deck = { original: one, seed: randomUUID(), count: LIMITS.groupSize };
    const cards = await services.workers.run("deal", deck, by);
    one.deck = { seed: deck.seed, cards: cards.at(-1) === cards.length - 1 ? cards.length : cards };
  }
  return puzzles;
}

export async function makeSudokuTask(
  services: Services,
  leaderId: number,
  recipe: Recipe,
  later: boolean,
) {
  const { puzzles: wanted, ownLevel, disguised = false, pictures } = recipe;
  const task: SudokuTask = {
    type: "sudoku",
    puzzles: [],
    disguised,
    ...(pictures && { pictures }),
    ...(disguised && { seats: [] }),
  };
  if (!wanted) return { task: { ...task, byLevel: {} }, items: ownLevel!.count };
  if (later && !Array.isArray(wanted)) return { task, items: wanted.count };
  const puzzles = await makePuzzles(services, leaderId, wanted, disguised);
  return { task: { ...task, puzzles }, items: puzzles.length };
}

export const puzzlesAt = (task: SudokuTask, level: Rung | null): StoredPuzzle[] =>
  (level ? task.byLevel?.[level] : task.puzzles) ?? [];

/** A member at their own level gets pictures where the beginners' path has them. */
export const picturesAt = (task: SudokuTask, level: Rung | null) =>
  task.pictures ?? ((level && stepOf(level).pictures) || undefined);

export const rungAt = ({ puzzle, level }: StoredPuzzle) => rungOf(kindOf(puzzle), level);

const sizeOf = ({ cards }: NonNullable<StoredPuzzle["deck"]>) =>
  typeof cards === "number" ? cards : cards.length;

/** A leader who tries it out has no seat, and gets the last card. */
function cardFor(deck: NonNullable<StoredPuzzle["deck"]>, seat: number): number {
  const place = seat < 0 ? sizeOf(deck) - 1 : seat;
  return typeof deck.cards === "number" ? place % deck.cards : cardAt(deck.cards, place);
}

/** One member's form of a puzzle. Its game's id follows from the secret salt. */
export function puzzleFor(task: SudokuTask, { salt, playerId, level }: Holder, index: number) {
  const original = puzzlesAt(task, level)[index];
  if (!original) return undefined;
  const { deck, ...stored } = original;
  const card = deck && cardFor(deck, task.seats?.indexOf(playerId) ?? -1);
  const name = [salt, playerId, index, ...(deck ? [card] : [])].join(" ");
  const hash = createHash("sha256").update(name).digest("hex");
  const gameId = hash.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
  if (deck) return { ...stored, ...faceOf(stored, deck.seed, card!), gameId };
  // Assignments in a database up to version 11 have no deck, and their games must stay as they are.
  return { ...stored, ...(task.disguised && disguise(stored, hash.slice(32))), gameId };
}

/** How many different answers there are, if that is too few for everyone to have their own. */
export function tooFewAnswers({ puzzles, byLevel = {}, seats = [] }: SudokuTask) {
  const all = [...puzzles, ...Object.values(byLevel).flat()];
  const fewest = Math.min(...all.map(({ deck }) => (deck ? sizeOf(deck) : Infinity)));
  return fewest < seats.length ? { answers: fewest } : {};
}
