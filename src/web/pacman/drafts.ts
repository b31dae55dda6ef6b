// The mazes that are being drawn in this browser.
import { computed } from "vue";
import * as z from "zod/mini";
import type { Recording } from "../../contract/pacman.ts";
import { heirOf, owner } from "../offline/identity.ts";
import { settingsStore } from "../shell/settings-store.ts";

export interface Draft {
  id: string;
  owner: string;
  name: string;
  rows: string[];
  changedAt: number;
  /** The best test run, and the rows that it cleared. It is handed in when they are shared. */
  cleared?: Recording & { tiles: string };
}

const isDraft = (value: unknown) => Array.isArray((value as Draft | null)?.rows);
const store = settingsStore(
  "maze-drafts",
  z.object({ drafts: z.catch(z.array(z.custom<Draft>(isDraft)), []) }),
);

/** Latest first. */
export const myDrafts = computed(() =>
  store.drafts.filter((one) => heirOf(one.owner) === owner.value),
);

export const draftOf = (id: string): Draft | undefined =>
  myDrafts.value.find((one) => one.id === id);

export function saveDraft(draft: Pick<Draft, "id" | "rows"> & Partial<Draft>): void {
  const saved = {
    name: "",
    ...draftOf(draft.id),
    ...draft,
    owner: owner.value,
    changedAt: Date.now(),
  };
  store.drafts = [saved, ...store.drafts.filter(({ id }) => id !== draft.id)];
}

export function deleteDraft(id: string): void {
  store.drafts = store.drafts.filter((one) => one.id !== id);
}

export const clearingOf = (draft?: Draft): Recording | undefined =>
  draft?.cleared?.tiles === draft?.rows.join("") ? draft?.cleared : undefined;

export function noteCleared(id: string, rows: string[], { inputs, ticks }: Recording): void {
  const draft = draftOf(id);
  const tiles = rows.join("");
  if (draft?.rows.join("") !== tiles || ticks >= (clearingOf(draft)?.ticks ?? Infinity)) return;
  saveDraft({ ...draft, cleared: { tiles, inputs, ticks } });
}
