import { createGame } from "./game.ts";
import { advance, checkInputs, resultOf, type ReplayResult, type Run } from "./replay.ts";
import type { GameEvent } from "./state.ts";

/**
 * - `feast`: three ghosts on one pellet.
 * - `harvest`: both fruits of a level.
 * - `flawless`: three levels in a row with no life lost.
 * - `gentle`: a level with no ghost eaten and no life lost.
 * - `comeback`: a level passed on the last life.
 */
export const FEATS = ["feast", "harvest", "flawless", "gentle", "comeback"] as const;
export type Feat = (typeof FEATS)[number];

/** `replay`, which also tells what was done on the way. */
export function replayWithFeats({ setup, inputs, ticks }: Run): ReplayResult & { feats: Feat[] } {
  const game = createGame(setup);
  checkInputs(inputs, ticks);
  const feats = new Set<Feat>();
  let [onPellet, fruits, cleanLevels, touched] = [0, 0, 0, false];

  function note({ type }: GameEvent): void {
    if (type === "pellet") onPellet = 0;
    else if (type === "fruit" && ++fruits === 2) feats.add("harvest");
    else if (type === "ghost") {
      touched = true;
      if (++onPellet === 3) feats.add("feast");
    } else if (type === "death") [cleanLevels, touched] = [-1, true];
    else if (type === "clear") {
      if (++cleanLevels === 3) feats.add("flawless");
      if (!touched) feats.add("gentle");
      if (game.lives === 1) feats.add("comeback");
      [fruits, touched] = [0, false];
    }
  }

  advance(game, inputs, ticks, note);
  return { ...resultOf(game), feats: [...feats] };
}
