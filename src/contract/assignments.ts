import * as z from "zod/mini";
import { LIMITS, MAZES } from "./constants.ts";
import { PICTURES } from "./group-rules.ts";
import { RUNGS } from "./ladder.ts";
import { mazeCode } from "./mazes.ts";
import { recording, setup } from "./pacman.ts";
import { language } from "./players.ts";
import {
  between,
  day,
  file,
  id,
  instant,
  MAX_ID,
  numeric,
  ok,
  type RouteTable,
  text,
  typedTitle,
} from "./route.ts";
import { anyGrid, anyPuzzle, game, puzzleChoice, sudokuLevel } from "./sudoku-game.ts";

const params = z.object({ id: numeric(1, MAX_ID) });
const count = between(1, LIMITS.assignedItems);
const index = between(0, LIMITS.assignedItems - 1);

export const rung = z.enum(RUNGS);

/** What is handed out. It has one of `puzzles`, `ownLevel`, `lesson` and `maze`. */
export const recipe = z.object({
  /** The leader's own, or those that the server is to make. */
  puzzles: z.optional(
    z.union(
      [
        z.array(anyPuzzle).check(
          z.minLength(1),
          z.maxLength(LIMITS.assignedItems),
          z.refine(
            (all) => all.join("").length <= LIMITS.assignedLength,
            `The puzzles are at most ${LIMITS.assignedLength} characters in all`,
          ),
        ),
        z.safeExtend(puzzleChoice, { count }),
      ],
      {
        error: `expected 1 to ${LIMITS.assignedItems} puzzles as lines of cells, or a kind, one of its levels and a count`,
      },
    ),
  ),
  /** So many puzzles, at the level that each member has when they first fetch them. */
  ownLevel: z.optional(z.object({ count })),
  /** `count` positions of the lesson that `technique` names. */
  lesson: z.optional(z.object({ technique: text(100), count })),
  /** The Pacman stage to clear, or a shared maze's code. */
  maze: z.optional(
    z.union([between(1, MAZES), mazeCode], {
      error: `expected a stage from 1 to ${MAZES}, or a shared maze's code`,
    }),
  ),
  /** On, unless false. */
  hints: z.optional(z.boolean()),
  /** Each member gets the puzzles with the digits and lines in another order. */
  disguised: z.optional(z.boolean()),
  /** A 4 × 4 or a 6 × 6 shows pictures in place of digits. */
  pictures: z.optional(z.boolean()),
});

export type Recipe = z.infer<typeof recipe>;

/** With neither, everyone but the leaders, those who join later too. */
export const audience = {
  members: z.optional(z.array(id).check(z.minLength(1), z.maxLength(LIMITS.groupSize))),
  subgroup: z.optional(id),
};

const dates = {
  /** Until this day, it does not exist for members. Today, unless given. */
  starts: z.optional(z.nullable(day)),
  due: z.optional(z.nullable(day)),
};

const order = z.extend(recipe, { title: typedTitle, ...audience, ...dates });

const task = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("sudoku"),
    /** `gameId` is the same on each of my devices, for use as the saved game's id. */
    puzzles: z.array(
      z.object({ gameId: z.uuid(), puzzle: anyPuzzle, level: z.nullable(sudokuLevel) }),
    ),
    /** How many different answers a disguised puzzle has, where that is fewer than its members. */
    answers: z.optional(z.int()),
    pictures: z.optional(z.boolean()),
  }),
  z.object({ type: z.literal("lesson"), technique: z.string() }),
  z.object({ type: z.literal("maze"), setup }),
]);
export type Task = z.infer<typeof task>;

export const heading = {
  id,
  title: z.string(),
  type: z.enum(["sudoku", "lesson", "maze"]),
  /** Its puzzles or positions. A maze is one. */
  count: z.int(),
  /** Null for one from before there were start dates. */
  starts: z.nullable(day),
  due: z.nullable(day),
  createdAt: instant,
};

const assignment = z.object({
  ...heading,
  group: z.object({ id, name: z.string(), emblem: z.enum(PICTURES) }),
  /** Whether I lead its group. */
  leads: z.boolean(),
  hints: z.boolean(),
  task,
  /** The indexes that I have finished. */
  done: z.array(index),
  /** For each item, what lets a device hand it in after I have signed out. A leader has none. */
  tickets: z.optional(z.array(z.string())),
  /** For a leader who asks for this one alone. An old assignment has no recipe. */
  order: z.optional(
    z.object({
      state: z.enum(["scheduled", "open", "archived"]),
      recipe: z.nullable(z.extend(recipe, { maze: z.optional(z.union([z.int(), z.string()])) })),
      members: z.optional(z.array(id)),
      subgroup: z.optional(id),
    }),
  ),
});
export type Assignment = z.infer<typeof assignment>;

/** `done` of `of` are members who have finished for a leader, and one's own puzzles for a member. */
const listed = z.object({ ...heading, done: z.int(), of: z.int() });
export type ListedAssignment = z.infer<typeof listed>;

const effort = { ms: z.int(), hints: z.int(), slips: z.int() };

const item = z.object({
  index,
  ...effort,
  /** For a Sudoku: how many of its blanks are right. */
  right: z.int(),
  blanks: z.int(),
  /** For a maze. */
  score: z.nullable(z.int()),
  finishedAt: z.nullable(instant),
});
export type ItemProgress = z.infer<typeof item>;

/** `playing` and `stuck` have it open now. `begun` do not. */
export const workState = z.enum(["waiting", "begun", "playing", "stuck", "finished"]);

const memberProgress = z.object({
  id,
  name: z.string(),
  done: z.int(),
  state: workState,
  /** The item that they touched last. */
  current: z.nullable(index),
  ...effort,
  finishedAt: z.nullable(instant),
  /** Finished after the day that it was due. */
  late: z.boolean(),
  /** They have since moved to another class. */
  moved: z.boolean(),
  /** Where it goes by each member's level: the one that they were dealt, or would be now. */
  level: z.nullable(rung),
  /** Only those that were begun. */
  items: z.array(item),
});
export type MemberProgress = z.infer<typeof memberProgress>;

const figure = between(0, MAX_ID);

/** When the device finished it. It counts within the time from the handing out to the arrival. */
const at = z.optional(between(0, 8.64e15));

/** What is handed in for a puzzle, for a position of a lesson, and for a maze. */
const solved = z.object({ index, grid: anyGrid, at });
const practised = z.object({ index, ms: figure, hints: figure, slips: figure, at });
const run = z.extend(recording, { at });
const handedIn = z.union([solved, practised, run]);
export type HandedIn = z.infer<typeof handedIn>;

/** The item that is open, and the effort on it so far. `idleMs` is the time since they last got further. */
const presence = z.object({ index, ms: figure, idleMs: figure, hints: figure, slips: figure });
export type Presence = z.infer<typeof presence>;

export const sheetQuery = z.object({ language: z.optional(language) });

export const assignmentRoutes = {
  "POST /api/groups/:id/assignments": {
    summary: "For leaders: hands out puzzles, a lesson or a maze. With `weeks`, anew each week.",
    access: "account",
    params,
    body: z.extend(order, { weeks: z.optional(between(1, LIMITS.planWeeks)) }),
    reply: z.object({ id }),
  },
  "GET /api/groups/:id/assignments": {
    summary: "A group's assignments, newest first, a page at a time. A member gets their own.",
    access: "account",
    params,
    query: z.object({
      cursor: z.optional(numeric(1, MAX_ID)),
      when: z.optional(z.enum(["current", "past"])),
    }),
    /** `past` counts all those that are. */
    reply: z.object({ assignments: z.array(listed), next: z.nullable(id), past: z.int() }),
  },
  "GET /api/assignments": {
    summary: "My current assignments, with all that playing them takes.",
    access: "account",
    reply: z.object({ assignments: z.array(assignment) }),
  },
  "GET /api/assignments/:id": {
    summary: "One assignment. To someone who neither has it nor leads its group, 404.",
    access: "account",
    params,
    reply: assignment,
  },
  "PATCH /api/assignments/:id": {
    summary: "For leaders: changes the title or the due date.",
    access: "account",
    params,
    body: z.partial(z.object({ title: typedTitle, due: z.nullable(day) })),
    reply: ok,
  },
  "PUT /api/assignments/:id": {
    summary: "For leaders: replaces an assignment that has not started.",
    access: "account",
    params,
    body: order,
    reply: ok,
  },
  "POST /api/assignments/:id/copy": {
    summary:
      "Hands it out again, with no one's work, in a group that I lead. `fresh` makes new puzzles.",
    access: "account",
    params,
    body: z.object({ group: id, ...dates, fresh: z.optional(z.boolean()) }),
    reply: z.object({ id }),
  },
  "POST /api/assignments/:id/worksheets": {
    summary: "For leaders: each member's own puzzles, for printing. This fixes their levels in it.",
    access: "account",
    params,
    reply: z.object({
      title: z.string(),
      sheets: z.array(
        z.object({
          id,
          name: z.string(),
          pictures: z.optional(z.boolean()),
          puzzles: z.array(
            z.object({ puzzle: anyPuzzle, solution: anyGrid, level: z.nullable(sudokuLevel) }),
          ),
        }),
      ),
    }),
  },
  "DELETE /api/assignments/:id": {
    summary: "For leaders: deletes it, with its table. Members keep their saved games.",
    access: "account",
    params,
    reply: ok,
  },
  "POST /api/assignments/:id/finish": {
    summary: "Hands in a puzzle; 422 for a wrong grid. A repeat changes nothing.",
    access: "account",
    params,
    body: solved,
    reply: ok,
  },
  "POST /api/assignments/:id/practice": {
    summary: "Notes that I found a lesson's technique in one position. A repeat changes nothing.",
    access: "account",
    params,
    body: practised,
    reply: ok,
  },
  "POST /api/assignments/:id/run": {
    summary: "Replays a try at the maze. The first that clears it stands, or else the best.",
    access: "account",
    params,
    body: run,
    reply: ok,
  },
  "PUT /api/assignments/:id/presence": {
    summary: "Tells the leaders that I am in this lesson or maze. It holds for 40 seconds.",
    access: "account",
    params,
    body: presence,
    reply: ok,
  },
  "POST /api/hand-ins": {
    summary: "Hands in one member's finished item by its ticket, whoever is signed in.",
    access: "public",
    door: true,
    /** `work` is as for the three routes above. `game` is taken if it is the item's, and solved. */
    body: z.object({ ticket: text(100), work: z.optional(handedIn), game: z.optional(game) }),
    reply: ok,
  },
  "GET /api/assignments/:id/progress": {
    summary: "For leaders: how far each member is.",
    access: "account",
    params,
    reply: z.object({ members: z.array(memberProgress) }),
  },
  "GET /api/assignments/:id/progress.csv": {
    summary: "For leaders: the same as a sheet, with a row for each member.",
    access: "account",
    params,
    query: sheetQuery,
    reply: file,
  },
  "GET /api/assignments/:id/progress.xlsx": {
    summary: "For leaders: that sheet as a workbook.",
    access: "account",
    params,
    query: sheetQuery,
    reply: file,
  },
  "GET /api/assignments/:id/work": {
    summary: "For leaders: one member's game of a puzzle, or their run of the maze, to play back.",
    access: "account",
    params,
    query: z.object({ playerId: numeric(1, MAX_ID), index: numeric(0, MAX_ID) }),
    /** Null where the member has not begun, or has deleted their game. */
    reply: z.object({
      sudoku: z.nullable(z.object({ game, solution: anyGrid })),
      run: z.nullable(z.extend(recording, { setup })),
    }),
  },
} as const satisfies RouteTable;
