import { type Game, versionFor } from "ninedots-sudoku/game";
import { uuid } from "../shell/uuid.ts";

export function newGame(start: Pick<Game, "puzzle" | "level"> & Partial<Game>): Game {
  const now = Date.now();
  const blank = { log: [], ms: 0, aids: [], createdAt: now, updatedAt: now };
  return { version: versionFor(start.puzzle), id: uuid(), status: "playing", ...blank, ...start };
}
