// The combinations that a player has crossed out in a killer's cages, kept on this device.
import * as z from "zod/mini";
import { settingsStore } from "../../shell/settings-store.ts";

/** Enough for every cage of some twenty games. Beyond it, the oldest go. */
const MOST_KEPT = 2000;

const kept = settingsStore("crossed-out", z.object({ keys: z.catch(z.array(z.string()), []) }));

const keyOf = (gameId: string, cell: number, digits: number) => `${gameId} ${cell} ${digits}`;

/** A cage goes by its first cell, and a combination by its mask. */
export const isCrossedOut = (gameId: string, cell: number, digits: number): boolean =>
  kept.keys.includes(keyOf(gameId, cell, digits));

export function toggleCrossedOut(gameId: string, cell: number, digits: number): void {
  const key = keyOf(gameId, cell, digits);
  const others = kept.keys.filter((one) => one !== key);
  kept.keys = others.length < kept.keys.length ? others : [...others, key].slice(-MOST_KEPT);
}

export const allCrossedOut = (): string[] => kept.keys;

export function addCrossedOut(keys: string[]): void {
  kept.keys = [...new Set([...keys, ...kept.keys])].slice(-MOST_KEPT);
}
