// What the server has yet to acknowledge of the round in play, kept so that a reload loses nothing.
import type { Move } from "ninedots-sudoku/game";
import type { Recording } from "../../contract/pacman.ts";

const KEY = "ninedots.room";
const VERSION = 1;

export interface Unsent {
  moves?: { id: string; move: Move }[];
  run?: Recording;
}

/** `round` names the room, the player and the round. Another round's leavings are passed over. */
export function readUnsent(round: string): Unsent {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY)!) as Unsent & Record<string, unknown>;
    return stored.version === VERSION && stored.round === round ? stored : {};
  } catch {
    return {};
  }
}

export function keepUnsent(round: string, unsent: Unsent): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, round, ...unsent }));
  } catch {
    // With storage blocked, they are still sent for as long as the page is open.
  }
}
