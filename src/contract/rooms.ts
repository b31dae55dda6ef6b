import type { LogEntry } from "ninedots-sudoku/game";
import * as z from "zod/mini";
import { plainCode } from "./group-rules.ts";
import { recording, rows } from "./pacman.ts";
import { REACTIONS, ROOM, ROOM_MODES, ROOM_ROLES, ROOM_STATES } from "./room-rules.ts";
import { between, eventStream, flag, id, instant, MAX_ID, numeric, ok } from "./route.ts";
import { type RouteTable, text, uuid } from "./route.ts";
import { move, sudokuKind, sudokuLevel } from "./sudoku-game.ts";

const settings = z.object({
  mode: z.enum(ROOM_MODES),
  kind: sudokuKind,
  level: sudokuLevel,
  minutes: between(0, ROOM.mostMinutes),
  hints: z.boolean(),
  pictures: z.optional(z.boolean()),
  maze: z.optional(z.nullable(text(100))),
  unranked: z.optional(z.boolean()),
});

const member = z.object({
  id,
  name: z.string(),
  seat: z.int(),
  role: z.enum(ROOM_ROLES),
  points: z.int(),
  easier: z.int(),
  away: z.boolean(),
  filled: z.int(),
  order: z.nullable(z.int()),
  place: z.nullable(z.int()),
  ms: z.nullable(z.int()),
  score: z.nullable(z.int()),
  gained: z.int(),
});

const entry = z.object({
  id: z.string(),
  by: z.string(),
  at: z.int(),
  ms: z.int(),
  move,
}) satisfies z.ZodMiniType<LogEntry>;

/** The fields are explained in `room-rules.ts`. */
const roomView = z.object({
  code: z.string(),
  seq: z.int(),
  state: z.enum(ROOM_STATES),
  group: z.nullable(id),
  owner: z.nullable(id),
  locked: z.boolean(),
  settings,
  round: z.nullable(
    z.extend(settings, { number: z.int(), startsAt: instant, endsAt: z.nullable(instant) }),
  ),
  players: z.array(member),
  watchers: z.array(member),
  removed: z.array(member),
  /** The asker's, with the givens of an easier start. */
  puzzle: z.nullable(z.string()),
  grid: z.nullable(z.string()),
  board: z.object({ log: z.array(entry), weight: z.int() }),
  blanks: z.int(),
  setup: z.nullable(
    z.object({ seed: z.int(), rules: z.int(), reserve: z.int(), mazes: z.optional(z.array(rows)) }),
  ),
  tally: z.optional(z.object({ solved: z.int(), share: z.number(), points: z.int() })),
  /** What the server holds of the asker's Pacman run. */
  run: z.nullable(recording),
  playerId: id,
  now: instant,
});
export type RoomView = z.infer<typeof roomView>;

const roomFace = z.object({
  code: z.string(),
  mode: z.enum(ROOM_MODES),
  owner: z.nullable(z.string()),
  players: z.int(),
  locked: z.boolean(),
  /** Null until the asker has joined. */
  role: z.nullable(z.enum(ROOM_ROLES)),
});
export type RoomFace = z.infer<typeof roomFace>;

const params = z.object({ code: z.pipe(text(30), z.transform(plainCode)) });
const name = z.optional(text(200));
/** What a client says about one round is refused in another. */
const round = z.optional(between(1, MAX_ID));

const forMembers = { access: "player", params } as const;

export const roomRoutes = {
  "POST /api/rooms": {
    summary: "Opens a room, which its owner has then joined. A pupil's is their class's.",
    access: "player",
    body: z.extend(z.partial(settings), {
      mode: settings.shape.mode,
      group: z.optional(z.nullable(id)),
      name,
      role: z.optional(z.enum(["player", "watcher"])),
    }),
    reply: z.object({ code: z.string(), playerId: id }),
  },
  "GET /api/rooms": {
    summary: "The rooms in use that the caller has joined, or that a group of theirs has open.",
    access: "player",
    reply: z.object({ rooms: z.array(z.extend(roomFace, { group: z.nullable(z.string()) })) }),
  },
  "GET /api/rooms/:code/door": {
    summary: "What a room is, for someone who may join it.",
    ...forMembers,
    reply: roomFace,
  },
  "POST /api/rooms/:code/join": {
    summary: "Joins a room, at any time. A pupil always goes by their name in the class.",
    ...forMembers,
    body: z.object({ name, role: z.optional(z.enum(ROOM_ROLES)) }),
    reply: z.object({ playerId: id }),
  },
  "GET /api/rooms/:code": {
    summary: "The room as the caller may see it. Its events carry on from `seq`.",
    ...forMembers,
    reply: roomView,
  },
  "GET /api/rooms/:code/events": {
    summary:
      "Server-sent events: the room's, with rising ids, from its first or from after " +
      "`Last-Event-ID` or `after`. Those named `signals` have no id, and may be dropped.",
    ...forMembers,
    query: z.object({ after: z.optional(numeric(0, MAX_ID)), pings: z.optional(flag) }),
    reply: eventStream,
  },
  "GET /api/rooms/:code/poll": {
    summary:
      "In place of the stream: up to 200 events from after `after`, and the latest signals. " +
      "`reset` says to read the room afresh, and `gone` that the caller is not in it.",
    ...forMembers,
    query: z.object({ after: z.optional(numeric(0, MAX_ID)) }),
    reply: z.object({
      events: z.array(z.object({ id: z.int(), data: z.record(z.string(), z.unknown()) })),
      signals: z.array(z.array(z.int())),
      reset: z.optional(z.boolean()),
      gone: z.optional(z.enum(["left", "removed"])),
    }),
  },
  "PATCH /api/rooms/:code": {
    summary: "For the owner: locks the room, or changes what the next round will be.",
    ...forMembers,
    body: z.partial(z.extend(settings, { locked: z.boolean() })),
    reply: ok,
  },
  "PATCH /api/rooms/:code/members": {
    summary: "For the owner: renames a member, or eases their start. Anyone may choose their role.",
    ...forMembers,
    body: z.object({
      playerId: id,
      name,
      role: z.optional(z.enum(["player", "watcher"])),
      easier: z.optional(between(0, ROOM.mostEasier)),
    }),
    reply: ok,
  },
  "POST /api/rooms/:code/start": {
    summary: "For the owner: counts down to the next round. While one is on, it changes nothing.",
    ...forMembers,
    body: z.object({}),
    reply: ok,
  },
  "POST /api/rooms/:code/moves": {
    summary:
      "Stores one move: a `cell` and a `digit`, or any `move` of the game log but a colour. " +
      "A repeat of its id changes nothing. `wrong` says that the grid is full and not right.",
    ...forMembers,
    body: z.object({
      id: uuid,
      round,
      cell: z.optional(between(0, 255)),
      digit: z.optional(between(0, 16)),
      move: z.optional(move),
    }),
    reply: z.extend(ok, { wrong: z.boolean() }),
  },
  "POST /api/rooms/:code/run": {
    summary:
      "Stores more of the caller's Pacman run: its inputs from tick `from` up to `ticks`. " +
      "What the server has already is passed over, or refused with `run-differs` if it is not the same.",
    ...forMembers,
    body: z.extend(recording, { round, from: between(0, MAX_ID), done: z.optional(z.boolean()) }),
    reply: ok,
  },
  "POST /api/rooms/:code/signal": {
    summary: "Shows the others the caller's selected cells, or where their Pacman is. Not stored.",
    fleeting: true,
    ...forMembers,
    body: z.object({ values: z.array(between(0, 999_999)).check(z.maxLength(9)) }),
    reply: ok,
  },
  "POST /api/rooms/:code/react": {
    summary: "Shows everyone a reaction.",
    ...forMembers,
    body: z.object({ reaction: z.enum(REACTIONS) }),
    reply: ok,
  },
  "POST /api/rooms/:code/end": {
    summary: "For the owner: ends the round that is on.",
    ...forMembers,
    body: z.object({ round }),
    reply: ok,
  },
  "DELETE /api/rooms/:code/members": {
    summary: "Leaves the room. The owner may also remove someone else, who then cannot join again.",
    ...forMembers,
    body: z.object({ playerId: id }),
    reply: ok,
  },
  "POST /api/rooms/:code/readmit": {
    summary: "For the owner: undoes a removal. The member is back, with their points.",
    ...forMembers,
    body: z.object({ playerId: id }),
    reply: ok,
  },
  "DELETE /api/rooms/:code": {
    summary: "For the owner: closes the room for everyone, and deletes it.",
    ...forMembers,
    reply: ok,
  },
} as const satisfies RouteTable;
