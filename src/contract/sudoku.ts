import * as z from "zod/mini";
import { UNRANKED_REASONS } from "./constants.ts";
import { me } from "./players.ts";
import { between, id, MAX_ID, numeric, ok, type RouteTable, text, uuid } from "./route.ts";
import { aid, anyGrid, anyPuzzle, game, sudokuLevel } from "./sudoku-game.ts";

export const sudokuResult = z.object({
  /** Chosen by the client, so that a repeat is harmless. */
  id: uuid,
  level: z.nullable(sudokuLevel),
  puzzle: anyPuzzle,
  grid: anyGrid,
  ms: between(0, 2 ** 40),
  assisted: z.optional(z.boolean()),
  /** The saved game. It earns one result, on however many devices it is finished. */
  gameId: z.optional(uuid),
});
export type SudokuResult = z.infer<typeof sudokuResult>;

/** A guest's ranked result reaches the board when they make an account. */
export const verdict = z.object({
  ranked: z.boolean(),
  reason: z.optional(z.enum(UNRANKED_REASONS)),
  /** With a `gameId`: the time that counts, which is that of the first finish to arrive. */
  ms: z.optional(z.int()),
});
export type Verdict = z.infer<typeof verdict>;

/** Where a saved game stands on the server. */
const place = {
  id: z.uuid(),
  /** The id in `/play/{id}` and the published routes. */
  number: id,
  /** Rises with each change to any of a player's games. */
  revision: id,
};

/** The game is null once deleted. A client leaves alone a game in a `version` that it does not know. */
const syncedGame = z.object({ ...place, game: z.nullable(game) });
export type SyncedGame = z.infer<typeof syncedGame>;

const gameParam = z.object({ id: uuid });

export const sudokuRoutes = {
  "POST /api/sudoku/results": {
    summary: "Hands in a finished puzzle. A repeat gets the first reply.",
    access: "player",
    body: sudokuResult,
    reply: verdict,
  },
  "POST /api/sudoku/aids": {
    summary: "Notes an aid against a puzzle, and against my running games of it.",
    access: "player",
    body: z.object({ puzzle: anyPuzzle, aid }),
    reply: ok,
  },
  "GET /api/sudoku/logs": {
    summary: "My saved games that changed after a cursor, deletions included, oldest change first.",
    access: "player",
    /** A cursor belongs to one player id and one `epoch`: begin again from 0 when either changes. */
    query: z.object({ since: z.optional(numeric(0, MAX_ID)) }),
    reply: z.object({
      changes: z.array(syncedGame),
      cursor: z.int(),
      more: z.boolean(),
      epoch: z.string(),
    }),
  },
  "PATCH /api/sudoku/logs/:id": {
    summary: "Merges a copy of a game, with any part of its log, into mine. A repeat is harmless.",
    access: "player",
    params: gameParam,
    /** The base is the revision that the client last saw, or 0. */
    body: z.object({ baseRevision: between(0, MAX_ID), game }),
    /** The merged game is left out when it holds nothing but the base and what was sent. */
    reply: z.object({ ...place, game: z.optional(z.nullable(game)) }),
  },
  "DELETE /api/sudoku/games/:id": {
    summary: "Deletes a saved game on all my devices. A repeat changes nothing.",
    access: "player",
    params: gameParam,
    reply: ok,
  },
  "POST /api/sudoku/handover": {
    summary: "Copies the saved games of the player with this code to me, and replaces their code.",
    access: "player",
    pupils: false,
    body: z.object({ code: text(200) }),
    reply: z.object({ copied: z.int(), player: me }),
  },
} as const satisfies RouteTable;
