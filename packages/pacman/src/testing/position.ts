import { createGame, step } from "../game.ts";
import { TILE } from "../rules.ts";
import type { Actor, Direction, Game, GameEvent, Setup } from "../state.ts";

/** A game in play with no ghost about or due, and no dot in reach, for scripting a position. */
export function emptyStage(setup: Partial<Setup> = {}): Game {
  const game = createGame({ seed: 1, ...setup });
  while (game.phase === "ready") step(game);
  game.ghosts = [];
  for (const grave of game.graves) Object.assign(grave, { ghost: null, countdown: 0 });
  game.dots.fill(0);
  return game;
}

export function put(actor: Actor, column: number, row: number, direction: Direction): void {
  Object.assign(actor, { x: Math.round(column * TILE), y: Math.round(row * TILE), direction });
}

export function addGhost(game: Game, column: number, row: number, direction: Direction) {
  const mode = game.powerTicks > 0 ? "weak" : "hunting";
  const id = game.ghosts.length;
  game.ghosts.push({ id, x: 0, y: 0, direction, mode, flashing: false, seesPacman: false });
  put(game.ghosts[id]!, column, row, direction);
  return game.ghosts[id]!;
}

export function wait(game: Game, ticks: number): GameEvent[] {
  return Array.from({ length: ticks }, () => step(game)).flat();
}
