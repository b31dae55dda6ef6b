import * as rules1 from "./rules-1.ts";
import * as rules2 from "./rules-2.ts";
import * as rules3 from "./rules-3.ts";
import type { Direction, Game, GameEvent, Setup } from "./state.ts";

/** One version of the rules. It checks its own setups, and is given only its own games to step. */
export interface Rules {
  createGame(setup: Setup): Game;
  step(game: Game, direction?: Direction | null): GameEvent[];
}

/** Every version that was ever released. One is added for each change that could alter a replay. */
export const VERSIONS = new Map<number, Rules>([
  [1, rules1],
  [2, rules2],
  [3, rules3],
]);

/** The newest version. */
export const RULES_VERSION: number = Math.max(...VERSIONS.keys());

/** The version of the classic game. Its scores share a board, so newer versions leave it alone. */
export const CLASSIC_RULES = 1;

export const knowsRules = (version: number): boolean => VERSIONS.has(version);
