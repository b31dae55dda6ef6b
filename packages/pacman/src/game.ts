// A game is played by the version of the rules that its setup names.
import { InvalidSetupError } from "./errors.ts";
import type { Direction, Game, GameEvent, Setup } from "./state.ts";
import { type Rules, RULES_VERSION, VERSIONS } from "./versions.ts";

function firstVersionFor({ mazes, trial, gentle }: Setup): number {
  if (gentle) return 3;
  return mazes !== undefined || trial ? 2 : 1;
}

function rulesOf(setup: Setup): Rules {
  const { rules = firstVersionFor(setup) } = setup;
  const known = VERSIONS.get(rules);
  if (known) return known;
  throw new InvalidSetupError(
    `Rules version ${String(rules)} is unknown; the newest here is ${RULES_VERSION}.`,
  );
}

/** A new game, at the start of its ready countdown. Throws `InvalidSetupError`. */
export function createGame(setup: Setup): Game {
  if (typeof setup !== "object" || setup === null) {
    throw new InvalidSetupError("A setup must be an object with a seed.");
  }
  const game = rulesOf(setup).createGame(setup);
  if (setup.gentle && !game.setup.gentle) {
    throw new InvalidSetupError("A gentle setup needs rules version 3.");
  }
  return game;
}

/** Plays one tick, changing `game`, and returns what happened. A finished game stays as it is. */
export function step(game: Game, direction?: Direction | null): GameEvent[] {
  return rulesOf(game.setup).step(game, direction);
}
