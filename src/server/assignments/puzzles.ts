// An assignment's Sudokus: made from a leader's order, and given to each member in their own form.
import { createHash, randomUUID } from "node:crypto";
import type { Level } from "ninedots-sudoku";
import { cardAt, disguise, faceOf } from "ninedots-sudoku/game";
import { LIMITS } from "../../contract/constants.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { randomPuzzle, withDots } from "../sudoku/puzzles.ts";
import type { Holder, Order } from "./assignments.ts";

interface StoredPuzzle {
  puzzle: string;
  solution: string;
  level: Level | null;
  /** In a disguised assignment: the disguises to deal, one to a seat. */
  deck?: { seed: string; cards: number[] };
}

export interface SudokuTask {
  type: "sudoku";
  puzzles: StoredPuzzle[];
  disguised: boolean;
  seats?: (number | null)[];
}

/** One at a time, so that other players' work gets its turn between them. */
async function makePuzzles(
  services: Services,
  leaderId: number,
  wanted: NonNullable<Order["puzzles"]>,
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
        : "does not have exactly one solution, or takes too long a search to tell";
      throw new ApiError("no-unique-solution", `Puzzle ${puzzles.length + 1} ${fault}.`);
    }
    puzzles.push({ puzzle, ...found });
  }
  return puzzles;
}

export async function makeSudokuTask(services: Services, leaderId: number, order: Order) {
  const { disguised = false } = order;
  const puzzles = await makePuzzles(services, leaderId, order.puzzles!);
  for (const one of disguised ? puzzles : []) {
    const deck = { original: one, seed: randomUUID(), count: LIMITS.groupSize };
    one.deck = { seed: deck.seed, cards: await services.workers.run("deal", deck, leaderId) };
  }
  return { type: "sudoku", puzzles, disguised, ...(disguised && { seats: [] }) } as SudokuTask;
}

/** One member's form of a puzzle. Its game's id follows from the secret salt. */
export function puzzleFor(task: SudokuTask, { salt, playerId }: Holder, index: number) {
  if (!task.puzzles[index]) return undefined;
  const { deck, ...stored } = task.puzzles[index];
  // A leader who tries it out has no seat, and gets the last card.
  const seat = task.seats?.indexOf(playerId) ?? -1;
  const card = deck && (seat < 0 ? deck.cards.at(-1)! : cardAt(deck.cards, seat));
  const name = [salt, playerId, index, ...(deck ? [card] : [])].join(" ");
  const hash = createHash("sha256").update(name).digest("hex");
  const gameId = hash.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
  if (deck) return { ...stored, ...faceOf(stored, deck.seed, card!), gameId };
  // Assignments in a database up to version 11 have no deck, and their games must stay as they are.
  return { ...stored, ...(task.disguised && disguise(stored, hash.slice(32))), gameId };
}

/** How many different answers there are, if that is too few for everyone to have their own. */
export function tooFewAnswers({ puzzles, seats = [] }: SudokuTask) {
  const fewest = Math.min(...puzzles.map(({ deck }) => deck?.cards.length ?? Infinity));
  return fewest < seats.length ? { answers: fewest } : {};
}
