// What an assignment asks for: made from a leader's order, stored, and handed to each member.
import { createHash, randomUUID } from "node:crypto";
import type { Level } from "ninedots-sudoku";
import { cardAt, disguise, faceOf, lessonNamed } from "ninedots-sudoku/game";
import type { Task } from "../../contract/assignments.ts";
import { LIMITS } from "../../contract/constants.ts";
import type { RunSetup } from "../../contract/pacman.ts";
import type { Parsed } from "../../contract/routes.ts";
import type { Schema } from "../db/schema.ts";
import { ApiError } from "../errors.ts";
import { requireMaze } from "../mazes/viewing.ts";
import { newSetup } from "../pacman/runs.ts";
import type { Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { randomPuzzle, withDots } from "../sudoku/puzzles.ts";

export type AssignmentRow = Schema["assignments"];
export type Order = Parsed<"POST /api/groups/:id/assignments", "body">;

interface StoredPuzzle {
  puzzle: string;
  solution: string;
  level: Level | null;
  /** In a disguised assignment: the disguises to deal, one to a seat. */
  deck?: { seed: string; cards: number[] };
}

export type StoredTask =
  | { type: "sudoku"; puzzles: StoredPuzzle[]; disguised: boolean; seats?: (number | null)[] }
  | { type: "lesson"; technique: string }
  | { type: "maze"; setup: RunSetup };

export const GAME_OF = { sudoku: "sudoku", lesson: "sudoku", maze: "pacman" } as const;

export const storedTaskOf = ({ task }: Pick<AssignmentRow, "task">) =>
  JSON.parse(task) as StoredTask;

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

export async function makeTask(
  services: Services,
  leader: Player,
  { puzzles, lesson, maze, disguised = false }: Order,
): Promise<{ task: StoredTask; items: number }> {
  if ([puzzles, lesson, maze].filter(Boolean).length !== 1) {
    throw new ApiError("invalid-request", 'The body needs one of "puzzles", "lesson" and "maze".');
  }
  if (puzzles) {
    const made = await makePuzzles(services, leader.id, puzzles);
    for (const one of disguised ? made : []) {
      const order = { original: one, seed: randomUUID(), count: LIMITS.groupSize };
      one.deck = { seed: order.seed, cards: await services.workers.run("deal", order, leader.id) };
    }
    const seats = disguised ? { seats: [] } : {};
    return { task: { type: "sudoku", puzzles: made, disguised, ...seats }, items: made.length };
  }
  if (lesson) {
    const taught = lessonNamed(lesson.technique);
    if (!taught) throw new ApiError("invalid-request", "No lesson teaches this technique.");
    return { task: { type: "lesson", technique: taught.id }, items: lesson.count };
  }
  const setup =
    typeof maze === "string"
      ? newSetup([(await requireMaze(services.db.read, maze, leader)).rows])
      : { ...newSetup(), startLevel: maze };
  return { task: { type: "maze", setup }, items: 1 };
}

/** One member's form of a puzzle. Its game's id follows from the secret salt. */
export function puzzleFor(
  row: AssignmentRow,
  playerId: number,
  index: number,
  task = storedTaskOf(row),
) {
  if (task.type !== "sudoku" || !task.puzzles[index]) return undefined;
  const { deck, ...stored } = task.puzzles[index];
  // A leader who tries it out has no seat, and gets the last card.
  const seat = task.seats?.indexOf(playerId) ?? -1;
  const card = deck && (seat < 0 ? deck.cards.at(-1)! : cardAt(deck.cards, seat));
  const name = [row.salt, playerId, index, ...(deck ? [card] : [])].join(" ");
  const hash = createHash("sha256").update(name).digest("hex");
  const gameId = hash.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
  if (deck) return { ...stored, ...faceOf(stored, deck.seed, card!), gameId };
  // Assignments in a database up to version 11 have no deck, and their games must stay as they are.
  return { ...stored, ...(task.disguised && disguise(stored, hash.slice(32))), gameId };
}

/** How many different answers there are, if that is too few for everyone to have their own. */
function tooFewAnswers({ puzzles, seats = [] }: Extract<StoredTask, { type: "sudoku" }>) {
  const fewest = Math.min(...puzzles.map(({ deck }) => deck?.cards.length ?? Infinity));
  return fewest < seats.length ? { answers: fewest } : {};
}

/** Without the solutions. */
export function taskFor(row: AssignmentRow, playerId: number): Task {
  const task = storedTaskOf(row);
  if (task.type !== "sudoku") return task;
  const puzzles = task.puzzles.map((_, index) => {
    const { gameId, puzzle, level } = puzzleFor(row, playerId, index, task)!;
    return { gameId, puzzle, level };
  });
  return { type: "sudoku", puzzles, ...tooFewAnswers(task) };
}
