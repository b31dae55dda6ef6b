// The kinds of task that an assignment can set, in one table.
import { blanksIn, lessonNamed } from "ninedots-sudoku/game";
import type { Game } from "../../contract/arcade.ts";
import type { HandedIn, Recipe, Task } from "../../contract/assignments.ts";
import type { Recording } from "../../contract/pacman.ts";
import type { Reply } from "../../contract/routes.ts";
import type { Reader } from "../db/database.ts";
import type { Schema } from "../db/schema.ts";
import { ApiError } from "../errors.ts";
import { judgeRun, msOfTicks, requireSolved } from "../judge.ts";
import { requireMaze } from "../mazes/viewing.ts";
import { newSetup } from "../pacman/runs.ts";
import type { Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { findGame } from "../sudoku/games.ts";
import type { AssignmentRow, Holder } from "./assignments.ts";
import {
  makeSudokuTask,
  picturesAt,
  puzzleFor,
  puzzlesAt,
  rungAt,
  type SudokuTask,
  tooFewAnswers,
} from "./puzzles.ts";

export type StoredTask = SudokuTask | Exclude<Task, { type: "sudoku" }>;
type Work = Schema["assignment_work"];

interface Kind<Stored = StoredTask> {
  game: Game;
  /** The fields of a recipe that ask for it. */
  orderedBy: (keyof Recipe)[];
  /** With `later`, what is slow to make may be left until it is needed. */
  make(
    services: Services,
    leader: Player,
    recipe: Recipe,
    later: boolean,
  ): Promise<{ task: Stored; items: number }>;
  /** What a member is given, which holds no answers. */
  shown(task: Stored, holder: Holder): Task;
  blanks(task: Stored, level: Holder["level"], index: number): number;
  /** What a hand-in comes to. Undefined if it is for no item of this task. */
  judge(
    services: Services,
    task: Stored,
    holder: Holder,
    work: HandedIn,
  ): Promise<Verdict | undefined>;
  /** What counts of a device's word on its effort. A Sudoku has its saved game in place of that. */
  underWay?(presence: Pick<Work, "ms" | "hints" | "slips">, before: Work): Partial<Work>;
  playback(db: Reader, task: Stored, holder: Holder, work: Work): Promise<Playback>;
}

type Verdict = Partial<Work> & { item: number; done: boolean };
type Playback = Partial<Reply<"GET /api/assignments/:id/work">>;

/** A second device, or a report that arrives late, washes nothing off. */
const greaterEffort = (one: Pick<Work, "ms" | "hints" | "slips">, before: Work) => ({
  ms: Math.max(one.ms, before.ms),
  hints: Math.max(one.hints, before.hints),
  slips: Math.max(one.slips, before.slips),
});

const KINDS: { [Stored in StoredTask as Stored["type"]]: Kind<Stored> } = {
  sudoku: {
    game: "sudoku",
    orderedBy: ["puzzles", "ownLevel"],
    make: (services, leader, recipe, later) => makeSudokuTask(services, leader.id, recipe, later),
    shown(task, holder) {
      const puzzles = puzzlesAt(task, holder.level).map((_, index) => {
        const { gameId, puzzle, level } = puzzleFor(task, holder, index)!;
        return { gameId, puzzle, level };
      });
      return {
        type: "sudoku",
        puzzles,
        pictures: picturesAt(task, holder.level),
        ...tooFewAnswers(task),
      };
    },
    blanks: (task, level, index) => blanksIn(puzzlesAt(task, level)[index]?.puzzle ?? ""),
    async judge(_, task, holder, work) {
      const own = "grid" in work && puzzleFor(task, holder, work.index);
      if (!own) return undefined;
      requireSolved(work.grid, own.puzzle);
      return { item: work.index, done: true, level: rungAt(own) };
    },
    async playback(db, task, holder, { item }) {
      const own = puzzleFor(task, holder, item);
      const game = own && (await findGame(db, holder.playerId, { id: own.gameId }))?.game;
      return { sudoku: game ? { game, solution: own.solution } : null };
    },
  },
  lesson: {
    game: "sudoku",
    orderedBy: ["lesson"],
    async make(_services, _leader, { lesson }) {
      const taught = lessonNamed(lesson!.technique);
      if (!taught) throw new ApiError("invalid-request", "No lesson teaches this technique.");
      return { task: { type: "lesson", technique: taught.id }, items: lesson!.count };
    },
    shown: (task) => task,
    blanks: () => 0,
    // Its positions are made on the device, so this is taken on trust.
    judge: async (_services, _task, _holder, work) =>
      "slips" in work
        ? { item: work.index, done: true, ms: work.ms, hints: work.hints, slips: work.slips }
        : undefined,
    underWay: greaterEffort,
    playback: async () => ({}),
  },
  maze: {
    game: "pacman",
    orderedBy: ["maze"],
    async make({ db }, leader, { maze }) {
      const setup =
        typeof maze === "string"
          ? newSetup([(await requireMaze(db.read, maze, leader)).rows])
          : { ...newSetup(), startLevel: maze };
      return { task: { type: "maze", setup }, items: 1 };
    },
    shown: (task) => task,
    blanks: () => 0,
    async judge(services, { setup }, { playerId }, work) {
      if (!("inputs" in work)) return undefined;
      const { cleared, score, inputs, ticks } = await judgeRun(services, playerId, setup, work);
      const recording = JSON.stringify({ inputs, ticks });
      return { item: 0, done: cleared, score, ms: msOfTicks(ticks), recording };
    },
    // Its time is that of its best try.
    underWay: () => ({}),
    playback: async (_db, { setup }, _holder, { recording }) => ({
      run: recording ? { ...(JSON.parse(recording) as Recording), setup } : null,
    }),
  },
};

export function kindOrdered(recipe: Recipe): Kind {
  const [kind, another] = Object.values(KINDS).flatMap((one) =>
    one.orderedBy.filter((field) => recipe[field]).map(() => one),
  );
  if (kind && !another) return kind as Kind;
  const fields = '"puzzles", "ownLevel", "lesson" and "maze"';
  throw new ApiError("invalid-request", `The body needs one of ${fields}.`);
}

export const typesOf = (games: Game[]) =>
  (Object.keys(KINDS) as Task["type"][]).filter((type) => games.includes(KINDS[type].game));

export const storedTaskOf = ({ task }: Pick<AssignmentRow, "task">) =>
  JSON.parse(task) as StoredTask;

export const kindOf = ({ type }: Pick<StoredTask, "type">) => KINDS[type] as Kind;
