// Version 3 of the rules: version 2, and a gentle game for small children, whose ghosts are slow
// and take no life. If the setup is not gentle, it plays exactly as version 2.
import { InvalidSetupError } from "./errors.ts";
import * as rules2 from "./rules-2.ts";
import { MAX_LIVES } from "./rules.ts";
import type { Direction, Game, GameEvent, Setup } from "./state.ts";

export function createGame(setup: Setup): Game {
  const { gentle = false } = setup;
  if (typeof gentle !== "boolean") {
    throw new InvalidSetupError("The setup's gentle must be true or false.");
  }
  const game = rules2.createGame(setup);
  return { ...game, setup: { ...game.setup, rules: 3, gentle } };
}

export function step(game: Game, direction?: Direction | null): GameEvent[] {
  const events = rules2.step(game, direction);
  if (!game.setup.gentle) return events;
  game.lives = MAX_LIVES;
  game.reserve = game.lentReserve = game.setup.reserve;
  return events.filter(({ type }) => type !== "extra-life");
}
