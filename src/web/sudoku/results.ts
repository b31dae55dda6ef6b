import { type Game, hintsIn, type Origin, lineOf, positionOf } from "ninedots-sudoku/game";
import { boardOfLevel } from "../../contract/boards.ts";
import { isTooFast } from "../../contract/pace.ts";
import { letter, recordResult, type Letter } from "../offline/outbox.ts";
import type { ResultRecord } from "../offline/records.ts";
import type { Transaction } from "../offline/storage.ts";
import { uuid } from "../shell/uuid.ts";

export const hasSolved = (results: ResultRecord[], puzzle: string): boolean =>
  results.some((result) => result.puzzle === puzzle && result.reason !== "gave-up");

/** The server's rules, as far as this device can know them. */
function reasonUnranked(game: Game, solvedBefore: boolean): ResultRecord["reason"] {
  if (game.status === "gave-up") return "gave-up";
  if (game.origin?.type === "lesson") return "wrong-level";
  if (game.daily || game.origin) return undefined;
  if (game.pastDay) return "daily-puzzle";
  if (solvedBefore) return "already-played";
  if (game.aids.length > 0) return "assisted";
  if (!game.level) return "wrong-level";
  return isTooFast(game.puzzle, game.ms) ? "too-fast" : undefined;
}

function requestToOrigin(game: Game, origin: Origin): Letter | undefined {
  if (origin.type === "lesson") return undefined;
  const grid = game.status === "solved" ? lineOf(positionOf(game).digits) : null;
  if (origin.type === "challenge") {
    const body = { grid, ms: game.ms, hints: hintsIn(game) };
    return letter("POST /api/challenges/:code/sudoku", { params: { code: origin.code }, body });
  }
  const params = { id: origin.id };
  if (origin.type === "assignment") {
    if (!grid) return undefined;
    return letter("POST /api/assignments/:id/finish", {
      params,
      body: { index: origin.index, grid },
    });
  }
  const day = game.daily!;
  return grid
    ? letter("POST /api/groups/:id/daily/finish", { params, body: { day, grid } })
    : letter("POST /api/groups/:id/daily/give-up", { params, body: { day } });
}

function requestFor(game: Game): Letter | undefined {
  if (game.origin) return requestToOrigin(game, game.origin);
  const { id: gameId, daily: day, level, puzzle, ms, aids } = game;
  if (game.status === "gave-up") {
    return day ? letter("POST /api/daily/sudoku/give-up", { body: { day } }) : undefined;
  }
  const grid = lineOf(positionOf(game).digits);
  if (day) return letter("POST /api/daily/sudoku/finish", { body: { day, grid } });
  // The id is not the game's, which another player's copy shares after a handover.
  return letter("POST /api/sudoku/results", {
    body: { id: uuid(), gameId, level, puzzle, grid, ms, assisted: aids.length > 0 },
  });
}

/** Enters a game that has ended here in the history, and queues its result. */
export async function finishGame(
  transaction: Transaction,
  owner: string,
  game: Game,
): Promise<void> {
  const { id, puzzle, ms, updatedAt: at } = game;
  const results = transaction.objectStore("results");
  const known = await results.get([owner, id]);
  if (known && (known.reason !== "gave-up" || game.status === "gave-up")) return;
  const earlier = await results.index("puzzle").getAll(puzzle);
  const solvedBefore = hasSolved(
    earlier.filter((result) => result.owner === owner),
    puzzle,
  );
  const board: ResultRecord["board"] = game.daily
    ? "sudoku-daily"
    : (boardOfLevel(game.level, puzzle) ?? null);
  const result = {
    id,
    owner,
    board: game.origin ? null : board,
    at,
    day: game.daily ?? game.pastDay,
    puzzle,
    ms,
    reason: reasonUnranked(game, solvedBefore),
  };
  await recordResult(transaction, result, requestFor(game));
}
