import * as z from "zod/mini";
import { between } from "./route.ts";

export const SAVED_GAME_VERSION = 1;
export const MAX_MOVES = 10_000;
export const CELL_COLOURS = 6;

export const sudokuLevel = z.enum(["beginner", "easy", "medium", "hard", "maniac"]);

/** 81 cells in reading order, with `.` or `0` for a blank. */
export const puzzleText = z.string().check(z.regex(/^[.0-9]{81}$/));

const cells = z.array(between(0, 80)).check(z.maxLength(81));

/** Moves are only ever appended, undo included, so two copies of a game compare by prefix. */
export const move = z.discriminatedUnion("type", [
  z.object({ type: z.literal("digit"), cells, digit: between(1, 9) }),
  z.object({ type: z.enum(["corner", "centre"]), cells, digit: between(1, 9) }),
  z.object({ type: z.literal("colour"), cells, colour: between(1, CELL_COLOURS) }),
  z.object({ type: z.literal("erase"), cells }),
  /** Switches automatic candidates, which are kept as centre notes, on or off. */
  z.object({ type: z.literal("candidates") }),
  /** A teacher's step: [cell, digit] pairs to place and to strike from the notes. */
  z.object({
    type: z.literal("step"),
    place: z.array(z.tuple([between(0, 80), between(1, 9)])).check(z.maxLength(81)),
    strike: z.array(z.tuple([between(0, 80), between(1, 9)])).check(z.maxLength(729)),
  }),
  z.object({ type: z.literal("restart") }),
  z.object({ type: z.literal("undo"), count: between(1, MAX_MOVES) }),
  z.object({ type: z.literal("redo") }),
]);

/** What takes a game off the ranking. `shared` marks a game begun from someone's progress. */
export const aid = z.enum(["hint", "check", "rewind", "give-up", "solver", "shared"]);

/** A Sudoku game as the browser stores it and the server syncs it: its start plus its moves. */
export const savedGame = z.object({
  version: z.literal(SAVED_GAME_VERSION),
  id: z.uuid(),
  puzzle: puzzleText,
  /** Null for a puzzle that fits no level. */
  level: z.nullable(sudokuLevel),
  /** The day whose challenge this is. Its clock runs from `createdAt` and never pauses. */
  daily: z.optional(z.iso.date()),
  moves: z.array(move).check(z.maxLength(MAX_MOVES)),
  /** Time spent playing. */
  ms: between(0, Number.MAX_SAFE_INTEGER),
  aids: z.array(aid).check(z.maxLength(aid.options.length)),
  status: z.enum(["playing", "solved", "gave-up"]),
  /** Milliseconds since 1970, by the device's clock. */
  createdAt: between(0, 8.64e15),
  updatedAt: between(0, 8.64e15),
});

export type Move = z.infer<typeof move>;
export type Aid = z.infer<typeof aid>;
export type SavedGame = z.infer<typeof savedGame>;
