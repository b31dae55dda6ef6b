import * as z from "zod/mini";
import { UNRANKED_REASONS } from "./constants.ts";
import { me } from "./players.ts";
import { between, id, MAX_ID, numeric, ok, type RouteTable, text, uuid } from "./route.ts";
import { puzzleText, savedGame, sudokuLevel } from "./sudoku-game.ts";

export const sudokuResult = z.object({
  /** Chosen by the client, so that a repeat is harmless. */
  id: uuid,
  level: z.nullable(sudokuLevel),
  puzzle: puzzleText,
  grid: puzzleText,
  ms: between(0, 2 ** 40),
  assisted: z.optional(z.boolean()),
});
export type SudokuResult = z.infer<typeof sudokuResult>;

/** A guest's ranked result reaches the board when they make an account. */
export const verdict = z.object({
  ranked: z.boolean(),
  reason: z.optional(z.enum(UNRANKED_REASONS)),
});
export type Verdict = z.infer<typeof verdict>;

/** The server's copy of a saved game. */
export const syncedGame = z.object({
  id: z.uuid(),
  /** The id in `/play/{id}` and the classic routes. */
  number: id,
  /** Rises with each change, not always by one. */
  revision: id,
  /** Null once deleted. */
  game: z.nullable(savedGame),
});
export type SyncedGame = z.infer<typeof syncedGame>;

const gameParam = z.object({ id: uuid });

export const sudokuRoutes = {
  "POST /api/sudoku/results": {
    summary: "Hands in a finished puzzle. A repeat gets the first reply.",
    access: "player",
    body: sudokuResult,
    reply: verdict,
  },
  "GET /api/sudoku/games": {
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
  "PUT /api/sudoku/games/:id": {
    summary: "Saves a game, unless the server's copy has changed since the base revision.",
    access: "player",
    params: gameParam,
    /** The base is 0 for a new game. A game that the server lacks is saved whatever the base. */
    body: z.object({ baseRevision: between(0, MAX_ID), game: savedGame }),
    /**
     * `saved` is false for a stale base, and `current` is then the copy to merge with.
     * Sending what the server already holds counts as saved, so a lost reply is harmless.
     */
    reply: z.object({ saved: z.boolean(), current: syncedGame }),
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
    body: z.object({ code: text(200) }),
    reply: z.object({ copied: z.int(), player: me }),
  },
} as const satisfies RouteTable;
