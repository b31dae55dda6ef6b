// Version 2 of the rules: version 1 on mazes that the setup brings, and as a time trial.
// With neither, it plays exactly as version 1.
import { checkMaze } from "./check-maze.ts";
import { InvalidSetupError } from "./errors.ts";
import * as rules1 from "./rules-1.ts";
import { completeSetup } from "./setup.ts";
import type { Direction, Game, GameEvent, Rows, Setup } from "./state.ts";
import { MAX_TRIAL_TICKS } from "./trials.ts";

const MAX_MAZES = 100;

function checkedCopy(mazes: readonly Rows[]): Rows[] {
  if (!Array.isArray(mazes) || mazes.length === 0 || mazes.length > MAX_MAZES) {
    throw new InvalidSetupError(`The setup's mazes must be a list of 1 to ${MAX_MAZES}.`);
  }
  return Array.from(mazes, (rows: Rows, index) => {
    const faults = checkMaze(rows).map(({ message }) => message);
    if (faults.length > 0) throw new InvalidSetupError(`Maze ${index + 1}: ${faults.join(" ")}`);
    return [...rows];
  });
}

export function createGame(setup: Setup): Game {
  const { mazes, trial = false } = setup;
  if (typeof trial !== "boolean") {
    throw new InvalidSetupError("The setup's trial must be true or false.");
  }
  return rules1.startGame({
    ...completeSetup({ ...setup, rules: 2 }),
    ...(mazes !== undefined && { mazes: checkedCopy(mazes) }),
    trial,
  });
}

export function step(game: Game, direction?: Direction | null): GameEvent[] {
  const events = rules1.step(game, direction);
  if (!game.setup.trial || game.phase === "over") return events;
  if (game.phase === "clear" || game.tick >= MAX_TRIAL_TICKS) rules1.endGame(game, events);
  return events;
}
