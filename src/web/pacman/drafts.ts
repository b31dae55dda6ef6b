// The mazes that are being drawn in this browser.
import { computed } from "vue";
import type { Recording } from "../../contract/pacman.ts";
import { heirOf, owner } from "../offline/identity.ts";
import { mazeDrafts as store } from "../storage/local-records.ts";
import type { DraftRecord, RunRecord } from "../storage/records.ts";

/** Latest first. */
export const myDrafts = computed(() =>
  store.drafts.filter((one) => heirOf(one.owner) === owner.value),
);

export const draftOf = (id: string): DraftRecord | undefined =>
  myDrafts.value.find((one) => one.id === id);

export function saveDraft(draft: Pick<DraftRecord, "id" | "rows"> & Partial<DraftRecord>): void {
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

/** A test run whose draft has since been changed or deleted proves nothing. */
export const isOutdatedTest = ({ mode, setup }: RunRecord): boolean =>
  mode.type === "test" && draftOf(mode.draft)?.rows.join() !== setup.mazes?.[0]?.join();

export const clearingOf = (draft?: DraftRecord): Recording | undefined =>
  draft?.cleared?.tiles === draft?.rows.join("") ? draft?.cleared : undefined;

export function noteCleared(id: string, rows: string[], { inputs, ticks }: Recording): void {
  const draft = draftOf(id);
  const tiles = rows.join("");
  if (draft?.rows.join("") !== tiles || ticks >= (clearingOf(draft)?.ticks ?? Infinity)) return;
  saveDraft({ ...draft, cleared: { tiles, inputs, ticks } });
}
