// A closing page cannot wait for IndexedDB, but it can still write to localStorage.
import { type Game, GAME_VERSION, type GameV1, upgradeGame } from "ninedots-sudoku/game";
import { GUEST } from "../offline/identity.ts";
import { readAll } from "../offline/storage.ts";
import { uuid } from "../shell/uuid.ts";
import { saveGame } from "./games.ts";

const PREFIX = "ninedots.unsaved.";

/** One open game's place there. Each has its own, as two tabs may show the same game. */
export function unsavedSlot(owner: string) {
  const key = PREFIX + uuid();
  let used = false;
  return {
    keep(game: Game): void {
      try {
        localStorage.setItem(key, JSON.stringify({ ...game, owner }));
        used = true;
      } catch {
        // With no room here, the moves still reach IndexedDB if the page lives on.
      }
    },
    forget(): void {
      if (used) localStorage.removeItem(key);
      used = false;
    },
  };
}

/** Saves the moves that pages were closed on, unless their game has been deleted since. */
export async function recoverUnsaved(): Promise<void> {
  for (const [key, text] of Object.entries<string>(localStorage)) {
    if (!key.startsWith(PREFIX)) continue;
    const { owner, ...kept } = JSON.parse(text) as (Game | GameV1) & { owner?: string };
    if (kept.version > GAME_VERSION) continue;
    const records = (await readAll("games")).filter(({ id }) => id === kept.id);
    // A guest's game may have passed to an account meanwhile, and version 1 named no owner.
    const passedOn = !owner || owner === GUEST ? records[0] : undefined;
    const record = records.find((record) => record.owner === owner) ?? passedOn;
    if (record) await saveGame(record.owner, upgradeGame(kept), { revives: false });
    localStorage.removeItem(key);
  }
}
