import { AIDS, CELL_COLOURS, CLASSIC_VERSION, type Game, GAME_VERSION } from "ninedots-sudoku/game";
import { digitsOf, isPuzzleText, KIND, KINDS, MAX_MOVES, type Move } from "ninedots-sudoku/game";
import { MAX_MARKS, MAX_MS, SIZES, spotsOf, SYMBOLS, versionFor } from "ninedots-sudoku/game";
import * as z from "zod/mini";
import { LIMITS, SUDOKU_LEVELS } from "./constants.ts";
import { between, id, MAX_ID, text } from "./route.ts";

export const sudokuLevel = z.enum(SUDOKU_LEVELS);
export const sudokuKind = z.enum(KINDS);
export const aid = z.enum(AIDS);

/** What a puzzle is to be made as. The kind is classic, unless given. */
export const puzzleChoice = z
  .object({ kind: z._default(sudokuKind, "classic"), level: sudokuLevel })
  .check(
    z.refine(({ kind, level }) => KIND[kind].levels.includes(level), "This kind has no such level"),
  );
export type PuzzleChoice = z.infer<typeof puzzleChoice>;

/** 81 cells in reading order, with `.` or `0` for a blank. */
export const puzzleText = z.string().check(z.regex(/^[.0-9]{81}$/));

/** A puzzle of any kind: its givens, then its further rules. docs/variants.md has the spelling. */
export const anyPuzzle = z
  .string()
  .check(
    z.maxLength(LIMITS.puzzleLength, { abort: true }),
    z.refine(isPuzzleText, "This is no puzzle"),
  );

/** The cells of a grid of any size. */
export const anyGrid = z
  .string()
  .check(
    z.regex(
      new RegExp(
        `^(${SIZES.map((size) => `[0${SYMBOLS.slice(0, size + 1)}]{${size ** 2}}`).join("|")})$`,
      ),
    ),
  );

const upTo = <Item extends z.ZodMiniType>(most: number, item: Item) =>
  z.array(item).check(z.maxLength(most));

const time = between(0, 8.64e15);
const playingTime = between(0, MAX_MS);
const name = z.string().check(z.regex(/^[\w-]{1,36}$/));

// These fit the largest grid.
const cell = between(0, 255);
const cells = upTo(256, cell);
const digit = between(1, 16);
const spot = z.tuple([cell, digit]);
const colour = between(1, CELL_COLOURS);

const mark = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("tint"), cell, colour }),
  z.object({ kind: z.literal("note"), at: spot, colour }),
  z.object({ kind: z.enum(["strong", "weak"]), from: spot, to: spot }),
]);

/** A move on any grid. `moveFits` says whether it is one on a certain grid. */
export const move = z.discriminatedUnion("type", [
  z.object({ type: z.literal("digit"), cells, digit: between(0, 16) }),
  z.object({
    type: z.enum(["corner", "centre"]),
    cells,
    digit,
    on: z.boolean(),
  }),
  z.object({ type: z.literal("colour"), cells, colour: between(0, CELL_COLOURS) }),
  z.object({ type: z.literal("mark"), marks: upTo(MAX_MARKS, mark), on: z.boolean() }),
  z.object({ type: z.literal("clear-notes"), cells }),
  z.object({ type: z.literal("automatic"), on: z.boolean() }),
  z.object({ type: z.literal("step"), place: upTo(16 ** 2, spot), strike: upTo(16 ** 3, spot) }),
  z.object({ type: z.enum(["undo", "redo"]), entries: upTo(2 * MAX_MOVES, name) }),
  z.object({ type: z.literal("finish"), grid: anyGrid }),
  z.object({ type: z.literal("aid"), aid }),
  z.object({ type: z.enum(["restart", "give-up", "delete", "reopen", "pause"]) }),
  z.object({
    type: z.literal("cut"),
    seen: z.optional(upTo(MAX_MOVES, z.tuple([name, time]))),
    keep: z.optional(upTo(MAX_MOVES, name)),
  }),
]);

export function moveFits(move: Move, size: number): boolean {
  const onGrid = ([cell, digit]: [number, number]) => cell < size ** 2 && digit <= size;
  if (move.type === "finish") return digitsOf(move.grid).length === size ** 2;
  if (move.type === "mark") return move.marks.flatMap(spotsOf).every(onGrid);
  if (move.type === "step") {
    const { place, strike } = move;
    const few = place.length <= size ** 2 && strike.length <= size ** 3;
    return few && place.every(onGrid) && strike.every(onGrid);
  }
  if (!("cells" in move)) return true;
  const digit = "digit" in move ? move.digit : 0;
  const { cells } = move;
  return cells.length <= size ** 2 && [0, ...cells].every((cell) => onGrid([cell, digit]));
}

function fitsItsPuzzle({ version, puzzle, log }: Game): boolean {
  const size = Math.sqrt(digitsOf(puzzle).length);
  return version >= versionFor(puzzle) && log.every(({ move }) => moveFits(move, size));
}

const origin = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("assignment"),
    id,
    index: between(0, MAX_ID),
    title: text(400),
    hints: z.boolean(),
  }),
  z.object({ type: z.literal("group"), id, title: text(400) }),
  z.object({ type: z.literal("challenge"), code: name }),
  z.object({ type: z.literal("lesson"), id: name, title: text(400) }),
]);

/** The fields are explained in packages/sudoku/src/game. */
export const game = z
  .object({
    version: z.literal([CLASSIC_VERSION, 3, 4, GAME_VERSION]),
    id: z.uuid(),
    puzzle: anyPuzzle,
    level: z.nullable(sudokuLevel),
    daily: z.optional(z.iso.date()),
    pastDay: z.optional(z.iso.date()),
    origin: z.optional(origin),
    pictures: z.optional(z.boolean()),
    log: upTo(
      100_000,
      z.object({
        id: name,
        by: name,
        at: time,
        ms: playingTime,
        took: z.optional(playingTime),
        move,
      }),
    ),
    ms: playingTime,
    aids: upTo(AIDS.length, aid),
    status: z.enum(["playing", "solved", "gave-up"]),
    createdAt: time,
    updatedAt: time,
  })
  .check(
    z.refine(fitsItsPuzzle, "The game's version or one of its moves does not fit its puzzle"),
  ) satisfies z.ZodMiniType<Game>;
