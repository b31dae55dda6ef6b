// What an assignment asks for: made from a leader's order, stored, and handed to each member.
import { createHash } from "node:crypto";
import type { Level } from "ninedots-sudoku";
import { disguise, lessonNamed } from "ninedots-sudoku/game";
import type { Task } from "../../contract/assignments.ts";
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
}

export type StoredTask =
  | { type: "sudoku"; puzzles: StoredPuzzle[]; disguised: boolean }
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
    return { task: { type: "sudoku", puzzles: made, disguised }, items: made.length };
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

/** One member's form of a puzzle. Its disguise and its game's id follow from the secret salt. */
export function puzzleFor(
  row: AssignmentRow,
  playerId: number,
  index: number,
  task = storedTaskOf(row),
) {
  const stored = task.type === "sudoku" ? task.puzzles[index] : undefined;
  if (!stored) return undefined;
  const hash = createHash("sha256").update(`${row.salt} ${playerId} ${index}`).digest("hex");
  const gameId = hash.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
  const disguised = task.type === "sudoku" && task.disguised && disguise(stored, hash.slice(32));
  return { ...stored, ...disguised, gameId };
}

/** Without the solutions. */
export function taskFor(row: AssignmentRow, playerId: number): Task {
  const task = storedTaskOf(row);
  if (task.type !== "sudoku") return task;
  const puzzles = task.puzzles.map((_, index) => {
    const { gameId, puzzle, level } = puzzleFor(row, playerId, index, task)!;
    return { gameId, puzzle, level };
  });
  return { type: "sudoku", puzzles };
}
