// The runs that this browser keeps. `start-run.ts` begins one, and `end-run.ts` ends it.
import { knowsRules } from "ninedots-pacman";
import type { RunSetup } from "../../contract/pacman.ts";
import { ApiError } from "../offline/api.ts";
import { heirOf, mine, owner } from "../offline/identity.ts";
import { enqueue, type Letter } from "../results/outbox.ts";
import type { RunMode, RunRecord } from "../storage/records.ts";
import { readOne, write, type Transaction } from "../storage/storage.ts";
import { syncWithin } from "../offline/sync.ts";
import { placeAt } from "../results/places.ts";
import { isOutdatedTest } from "./drafts.ts";
import { noteReached } from "./reached.ts";
import { forgetUnsaved, withUnsaved } from "./unsaved.ts";

export const pathOf = (id: string): string => `/pacman/run/${id}`;

export const hasExpired = ({ mode }: RunRecord): boolean =>
  "expiresAt" in mode && Date.now() > mode.expiresAt;

/** A run from a later version of the app is left as it is, until this one has been updated. */
export function playable<Run extends { setup: RunSetup }>(run: Run): Run {
  if (!knowsRules(run.setup.rules)) throw new ApiError("update-required");
  return run;
}

/** Pacman sets off by himself, so a run that no one has steered may have a score. */
export const isUnplayed = (run: RunRecord): boolean => run.inputs.length === 0;

export const isFor = (mode: RunMode) => (run: RunRecord) =>
  placeAt(run.mode).page === placeAt(mode).page;

/** Writes without reading first, and commits at once, so that it needs no more of the page. */
export async function saveRun(run: RunRecord): Promise<void> {
  await write(["runs"], (transaction) => {
    const saved = transaction.objectStore("runs").put(run);
    transaction.commit();
    return saved;
  });
  forgetUnsaved(run.id, run.ticks);
}

export async function loadRun(id: string): Promise<RunRecord | undefined> {
  const run = await readOne("runs", id);
  const isMine = run && heirOf(run.owner) === owner.value;
  return isMine && !isOutdatedTest(run) ? withUnsaved(run) : undefined;
}

/** The runs that wait, paused, newest first. */
export const openRuns = async (): Promise<RunRecord[]> =>
  (await mine("runs"))
    .filter((run) => !run.ended && !isOutdatedTest(run))
    .map(withUnsaved)
    .sort((a, b) => b.startedAt - a.startedAt);

/** Deletes a run, and queues the last that the server is to hear of it. */
export async function dropRun(transaction: Transaction, { id, owner }: RunRecord, last?: Letter) {
  await transaction.objectStore("runs").delete(id);
  if (last) await enqueue(transaction, { id, owner, queuedAt: Date.now(), ...last });
}

export async function discardRun(run: RunRecord): Promise<void> {
  noteReached(run);
  await write(["runs", "outbox"], async (transaction) => {
    const stored = await transaction.objectStore("runs").get(run.id);
    if (stored && !stored.ended)
      await dropRun(transaction, stored, placeAt(run.mode).discard?.(run));
  });
  forgetUnsaved(run.id);
  syncWithin(0);
}
