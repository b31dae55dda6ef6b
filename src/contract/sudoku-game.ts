import { AIDS, type Game, GAME_VERSION, type GameV1, MAX_MOVES } from "ninedots-sudoku/game";
import * as z from "zod/mini";
import { CELL_COLOURS, SUDOKU_LEVELS } from "./constants.ts";
import { between } from "./route.ts";

export const sudokuLevel = z.enum(SUDOKU_LEVELS);
export const aid = z.enum(AIDS);

/** 81 cells in reading order, with `.` or `0` for a blank. */
export const puzzleText = z.string().check(z.regex(/^[.0-9]{81}$/));

const upTo = <Item extends z.ZodMiniType>(most: number, item: Item) =>
  z.array(item).check(z.maxLength(most));
const cells = upTo(81, between(0, 80));
const digit = between(1, 9);
const pair = z.tuple([between(0, 80), digit]);
const step = z.object({ type: z.literal("step"), place: upTo(81, pair), strike: upTo(729, pair) });
const time = between(0, 8.64e15);
const name = z.string().check(z.regex(/^[\w-]{1,36}$/));

const start = {
  id: z.uuid(),
  puzzle: puzzleText,
  level: z.nullable(sudokuLevel),
  daily: z.optional(z.iso.date()),
};
const progress = {
  ms: between(0, Number.MAX_SAFE_INTEGER),
  aids: upTo(AIDS.length, aid),
  status: z.enum(["playing", "solved", "gave-up"]),
  createdAt: time,
  updatedAt: time,
};

const move = z.discriminatedUnion("type", [
  z.object({ type: z.literal("digit"), cells, digit: between(0, 9) }),
  z.object({ type: z.enum(["corner", "centre"]), cells, digit, on: z.boolean() }),
  z.object({ type: z.literal("colour"), cells, colour: between(0, CELL_COLOURS) }),
  z.object({ type: z.literal("clear-notes"), cells }),
  z.object({ type: z.literal("automatic"), on: z.boolean() }),
  step,
  z.object({ type: z.enum(["undo", "redo"]), entries: upTo(2 * MAX_MOVES, name) }),
  z.object({ type: z.literal("finish"), grid: puzzleText }),
  z.object({ type: z.enum(["restart", "give-up", "delete", "reopen", "cut"]) }),
]);

/** The fields are explained in packages/sudoku/src/game. */
export const game = z.object({
  version: z.literal(GAME_VERSION),
  ...start,
  pastDay: z.optional(z.iso.date()),
  log: z.array(z.object({ id: name, by: name, at: time, ms: progress.ms, move })),
  ...progress,
}) satisfies z.ZodMiniType<Game>;

const moveV1 = z.discriminatedUnion("type", [
  z.object({ type: z.literal("digit"), cells, digit }),
  z.object({ type: z.enum(["corner", "centre"]), cells, digit }),
  z.object({ type: z.literal("colour"), cells, colour: between(1, CELL_COLOURS) }),
  z.object({ type: z.literal("erase"), cells }),
  z.object({ type: z.literal("candidates") }),
  step,
  z.object({ type: z.literal("restart") }),
  z.object({ type: z.literal("undo"), count: between(1, MAX_MOVES) }),
  z.object({ type: z.literal("redo") }),
]);

export const gameV1 = z.object({
  version: z.literal(1),
  ...start,
  moves: upTo(MAX_MOVES, moveV1),
  ...progress,
}) satisfies z.ZodMiniType<GameV1>;

/** A client must look at `version`, and leave alone a game in one that it does not know. */
export const anyGame = z.union([
  game,
  gameV1,
  z.object({ version: z.int().check(z.gt(GAME_VERSION)) }),
]);
