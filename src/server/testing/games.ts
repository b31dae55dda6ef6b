import { randomUUID } from "node:crypto";
import { offlineSeed, CLASSIC_RULES } from "ninedots-pacman";
import { generate, type Level, solve } from "ninedots-sudoku";
import { type BotOptions, playBot } from "../../../packages/pacman/src/testing/bot.ts";
import type { Client } from "./client.ts";
import type { Clock } from "./server.ts";

export function sudokuResult(seed: number, changes = {}, level: Level = "beginner") {
  const { puzzle, solution } = generate({ level, seed });
  return {
    id: randomUUID(),
    level,
    puzzle,
    grid: solution,
    ms: 60_000,
    assisted: false,
    ...changes,
  };
}

export function savedGame(seed = 1, changes = {}) {
  const { puzzle } = generate({ level: "beginner", seed });
  const start = { version: 2, id: randomUUID(), puzzle, level: "beginner", log: [], ms: 0 };
  return { ...start, aids: [], status: "playing", createdAt: 1, updatedAt: 1, ...changes };
}

/** Copies that are given the same digits first share those entries. */
export const withMoves = (game, ...digits: number[]) => ({
  ...game,
  log: digits.map((digit, index) => {
    const move = { type: "digit", cells: [0], digit };
    return { id: `${index}-${digit}`, by: "test", at: index + 1, ms: 0, move };
  }),
});

export const putGame = (client: Client, game, baseRevision = 0) =>
  client.ok("PATCH", `/api/sudoku/logs/${game.id}`, { baseRevision, game });

export const gamesOf = async (client: Client) =>
  (await client.get("/api/sudoku/logs")).changes.flatMap(({ game }) => game ?? []);

export const DAILY = { mode: "daily", rules: 2, device: randomUUID() };

export const BRIEFLY = { maxTicks: 600 };

/** Has a run issued and a bot play it, and moves the clock on by as long as that took. */
export async function playRun(client: Client, clock: Clock, bot: BotOptions, mode = "classic") {
  const run = await client.post("/api/pacman/runs", mode === "daily" ? DAILY : { mode });
  const recording = playBot(run.setup, bot);
  clock.advance(Math.ceil((recording.ticks * 1000) / 60));
  const path = `/api/pacman/runs/${run.id}/finish`;
  return { ...run, recording, path, finish: () => client.post(path, recording) };
}

export async function finishRun(client: Client, clock: Clock, bot: BotOptions, mode = "classic") {
  const run = await playRun(client, clock, bot, mode);
  return { ...run, ...(await run.finish()) };
}

export function offlineRun(playerId: number, bot: BotOptions = BRIEFLY, id: string = randomUUID()) {
  const recording = playBot({ seed: offlineSeed(playerId, id), rules: CLASSIC_RULES }, bot);
  return { id, playerId, rules: CLASSIC_RULES, ...recording };
}

export async function solveDaily(client: Client, clock: Clock, ms = 60_000) {
  const { day, puzzle } = await client.post("/api/daily/sudoku/start");
  clock.advance(ms);
  return client.post("/api/daily/sudoku/finish", { day, grid: solve(puzzle) });
}

export const report = (client: Client, score: number, level = 1) =>
  client.post("/user/score", { level, score });

export const follow = (follower: Client, captain: Client) =>
  follower.ok("PUT", `/api/team/following/${captain.id}`);
