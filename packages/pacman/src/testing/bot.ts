import { createGame } from "../game.ts";
import { seedRandom } from "../random.ts";
import { stepAndRecord } from "../replay.ts";
import { MAX_TICKS } from "../rules.ts";
import type { Input, Setup } from "../state.ts";
import { createPilot, type Skill } from "./pilot.ts";

export interface BotOptions {
  /** "expert" by default. */
  skill?: Skill;
  /** Each number plays the same setup in another way. */
  attempt?: number;
  /** Stop on the tick that passes this many levels. */
  levels?: number;
  /**
   * Retry each level until a way is found that loses no life, so that tests can count on the
   * outcome for any seed. On by default when `levels` is given.
   */
  rehearse?: boolean;
  /** Stop after this many ticks at the latest. */
  maxTicks?: number;
  /** After stopping, leave Pacman to the ghosts until the game is over. */
  thenLose?: boolean;
}

const REHEARSALS = 500;

/** Plays a real game, to its end unless the options stop it. One setup gives one run. */
export function playBot(
  setup: Setup,
  options: BotOptions = {},
): { inputs: Input[]; ticks: number } {
  const { skill = "expert", levels, maxTicks = MAX_TICKS, thenLose = false, attempt = 0 } = options;
  const { rehearse = levels !== undefined } = options;
  let game = createGame(setup);
  const lastLevel = game.level - 1 + (levels ?? Infinity);
  const inputs: Input[] = [];
  const pilot = createPilot(skill, seedRandom((setup.seed % 1_000_003) + attempt));
  let saved = { game: structuredClone(game), inputs: 0, failures: 0 };

  while (levels !== 0 && game.phase !== "over" && game.tick < maxTicks) {
    const events = stepAndRecord(game, inputs, pilot(game));
    if (game.passedLevel === lastLevel) break;
    if (!rehearse) continue;
    if (events.some((event) => event.type === "clear")) {
      saved = { game: structuredClone(game), inputs: inputs.length, failures: 0 };
    } else if (game.phase === "dying") {
      if (++saved.failures > REHEARSALS)
        throw new Error(`The bot cannot pass level ${game.level}.`);
      game = structuredClone(saved.game);
      inputs.length = saved.inputs;
    }
  }
  while (thenLose && game.phase !== "over") stepAndRecord(game, inputs);
  return { inputs, ticks: game.tick };
}
