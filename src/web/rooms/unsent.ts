// What the server has yet to acknowledge of the round in play, kept so that a reload loses nothing.
import type { Move } from "ninedots-sudoku/game";
import type { Recording } from "../../contract/pacman.ts";
import { localItem } from "../shell/local-item.ts";

export interface Unsent {
  moves?: { id: string; move: Move }[];
  /** The server did not answer when these moves were sent. */
  cutOff?: boolean;
  /** With the score that the player saw. */
  run?: Recording & { score?: number };
}

const item = localItem<Unsent & { round: string }>("room", { version: 1 });

/** `round` names the room, the player and the round. Another round's leavings are passed over. */
export function readUnsent(round: string): Unsent {
  const stored = item.read();
  return stored?.round === round ? stored : {};
}

export const keepUnsent = (round: string, unsent: Unsent): void => item.write({ round, ...unsent });

export const forgetUnsent = (): void => item.remove();
