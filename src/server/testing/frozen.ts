// What an earlier release answered, in today's terms. Saved games of version 1 now come as logs.
import { readFileSync } from "node:fs";
import { upgradeGame } from "ninedots-sudoku/game";

const read = (name) => readFileSync(new URL(`../db/fixtures/${name}`, import.meta.url), "utf8");

function asToday(key, value) {
  // A room listed those who had left it.
  if (key === "left" && value === false) return undefined;
  if (!value?.moves) return value;
  const game = upgradeGame(value);
  delete game.moves;
  return game;
}

export function frozenReplies(version: string) {
  const lines = read(`${version}-replies.jsonl`).trim().split("\n");
  const replies = lines.map((line) => JSON.parse(line, asToday));
  // Where a release had both routes, the older one gave the same games as look-alike moves.
  const hasLogs = replies.some(({ path }) => path === "/api/sudoku/logs");
  return replies.flatMap((reply) => {
    if (reply.path !== "/api/sudoku/games") return reply;
    return hasLogs ? [] : { ...reply, path: "/api/sudoku/logs" };
  });
}

export const frozenExport = (version: string) =>
  JSON.parse(read(`${version}-export.json`), asToday);
