// A player's first game shows what the graves are for, until the first ghost has come out.
import { BIRTH_TICKS, type Game, PHASE_TICKS } from "ninedots-pacman";
import { owner } from "../offline/identity.ts";
import { reachedHere } from "../storage/local-records.ts";

/** A player has a level noted from the moment that they have seen a ghost come out. */
export function showsGraves({ tick }: Game): boolean {
  if (reachedHere.levels[owner.value]) return false;
  if (tick < PHASE_TICKS.ready + BIRTH_TICKS) return true;
  reachedHere.levels[owner.value] = 1;
  return false;
}
