// What a player owns in localStorage. It is declared here, so that `handOn` reaches it before its page has loaded.
import * as z from "zod/mini";
import { settingsStore } from "../shell/settings-store.ts";
import type { DraftRecord } from "./records.ts";

const isDraft = (value: unknown) => Array.isArray((value as DraftRecord | null)?.rows);

export const mazeDrafts = settingsStore(
  "maze-drafts",
  z.object({ drafts: z.catch(z.array(z.custom<DraftRecord>(isDraft)), []) }),
);

/** Each owner's furthest level here. Practice and discarded runs leave no result to tell it. */
export const reachedHere = settingsStore(
  "pacman-reached",
  z.object({ levels: z.catch(z.record(z.string(), z.number()), {}) }),
);

/** The guest's name in rooms, remembered so that the next room takes one tap. */
export const guestInRooms = settingsStore("live", z.object({ nickname: z.catch(z.string(), "") }));

const names = z.catch(z.array(z.string()), []);

/** With no server: what only a replay shows, and the badges that have been announced. */
export const badgeNotes = settingsStore("badges", z.object({ feats: names, told: names }));

export function handOnLocal(owner: string, heir?: string): void {
  mazeDrafts.drafts = mazeDrafts.drafts.flatMap((draft) => {
    if (draft.owner !== owner) return draft;
    return heir ? { ...draft, owner: heir } : [];
  });
  const { [owner]: level, ...levels } = reachedHere.levels;
  if (heir && level) levels[heir] = Math.max(level, levels[heir] ?? 1);
  reachedHere.levels = levels;
}
