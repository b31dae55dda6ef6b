import { InvalidInputsError } from "./errors.ts";
import { createGame, step } from "./game.ts";
import { DIRECTIONS } from "./layout.ts";
import { MAX_INPUTS, MAX_TICKS } from "./rules.ts";
import type { Direction, Game, GameEvent, Input, Setup } from "./state.ts";

/** A whole game: `ticks` calls of `step`, with these inputs. */
export interface Run {
  setup: Setup;
  inputs: readonly Input[];
  ticks: number;
}

export interface ReplayResult {
  score: number;
  /** The level on which the run ended. */
  level: number;
  lives: number;
  over: boolean;
  /** The ticks really played: fewer than the run claims if the game ended sooner. */
  ticks: number;
  /** The highest level passed in this run, or 0. */
  passedLevel: number;
  /** How many of the setup's reserve lives were never needed. */
  unusedReserve: number;
}

/** Plays a run from its start. Throws `InvalidSetupError` or `InvalidInputsError`. */
export function replay({ setup, inputs, ticks }: Run): ReplayResult {
  const game = createGame(setup);
  checkInputs(inputs, ticks);
  advance(game, inputs, ticks);
  return resultOf(game);
}

export function resultOf(game: Game): ReplayResult {
  return {
    score: game.score,
    level: game.level,
    lives: game.lives,
    over: game.phase === "over",
    ticks: game.tick,
    passedLevel: game.passedLevel,
    unusedReserve: game.lentReserve,
  };
}

/**
 * Steps a game from wherever it is through a run's inputs, until `game.tick` is `untilTick` or the
 * game is over. Of several inputs for one tick, the last counts.
 */
export function advance(
  game: Game,
  inputs: readonly Input[],
  untilTick: number,
  onEvent?: (event: GameEvent) => void,
): void {
  let next = firstInputFrom(inputs, game.tick);
  while (game.tick < untilTick && game.phase !== "over") {
    let direction: Direction | undefined;
    while (next < inputs.length && inputs[next]![0] <= game.tick) direction = inputs[next++]![1];
    const events = step(game, direction);
    if (onEvent) for (const event of events) onEvent(event);
  }
}

/**
 * `step` for live play, which also appends to `inputs` what a replay needs. Only turns that are
 * taken are kept, at the tick of the turn, so a held key may be passed on every tick.
 * Once the list is full, Pacman can no longer be steered.
 */
export function stepAndRecord(
  game: Game,
  inputs: Input[],
  direction?: Direction | null,
): GameEvent[] {
  const { tick } = game;
  const events = step(game, inputs.length < MAX_INPUTS ? direction : null);
  for (const event of events) if (event.type === "turn") inputs.push([tick, event.direction]);
  return events;
}

function firstInputFrom(inputs: readonly Input[], tick: number): number {
  let [low, high] = [0, inputs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (inputs[middle]![0] < tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Throws `InvalidInputsError` for what `replay` would refuse, without playing a tick. */
export function checkInputs(inputs: readonly Input[], ticks: number): void {
  if (!Number.isInteger(ticks) || ticks < 0) {
    throw new InvalidInputsError("malformed", "The tick count must be an integer from 0.");
  }
  if (!Array.isArray(inputs)) {
    throw new InvalidInputsError("malformed", "The inputs must be a list.");
  }
  if (ticks > MAX_TICKS || inputs.length > MAX_INPUTS) {
    const limits = `A run has at most ${MAX_TICKS} ticks and ${MAX_INPUTS} inputs.`;
    throw new InvalidInputsError("oversized", limits);
  }
  let previous = 0;
  for (let index = 0; index < inputs.length; index++) {
    const input: unknown = inputs[index];
    if (!isInput(input)) {
      throw new InvalidInputsError("malformed", `Input ${index} is not [tick, direction].`);
    }
    const tick = input[0];
    if (tick < 0 || tick >= ticks) {
      const message = `Input ${index} is for tick ${tick}, outside the run's ${ticks} ticks.`;
      throw new InvalidInputsError("out-of-range", message);
    }
    if (tick < previous) {
      const message = `Input ${index} is for tick ${tick}, but follows tick ${previous}.`;
      throw new InvalidInputsError("unordered", message);
    }
    previous = tick;
  }
}

function isInput(value: unknown): value is Input {
  return (
    Array.isArray(value) &&
    value.length === 2 &&
    Number.isInteger(value[0]) &&
    DIRECTIONS.includes(value[1])
  );
}
