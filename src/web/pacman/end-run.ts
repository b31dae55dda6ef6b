// What becomes of a run that is over: what the server is sent, and which replays stay here.
import { enqueue, letter, recordResult, type Letter } from "../offline/outbox.ts";
import type { RunRecord } from "../offline/records.ts";
import { write, type Transaction } from "../offline/storage.ts";
import { syncWithin } from "../offline/sync.ts";
import { noteCleared } from "./drafts.ts";
import { noteReached } from "./reached.ts";
import { dropRun, isSameTrial } from "./runs.ts";
import { forgetUnsaved } from "./unsaved.ts";

const REPLAYS_KEPT = 20;

function requestToOrigin({ origin, inputs, ticks }: RunRecord): Letter | undefined {
  const body = { inputs, ticks };
  if (origin?.type === "assignment") {
    return letter("POST /api/assignments/:id/run", { params: { id: origin.id }, body });
  }
  if (origin?.type !== "challenge") return undefined;
  return letter("POST /api/challenges/:code/run", { params: { code: origin.code }, body });
}

function requestFor({ id, kind, playerId, setup, inputs, ticks }: RunRecord): Letter | undefined {
  if (kind === "issued")
    return letter("POST /api/pacman/runs/:id/finish", { params: { id }, body: { inputs, ticks } });
  // A browser that has never reached the server has no player to derive a seed from.
  if (!playerId) return undefined;
  return letter("POST /api/pacman/offline-runs", {
    body: { id, playerId, rules: setup.rules, inputs, ticks },
  });
}

/** Only the best replays stay here for watching offline. The server has the others. */
async function dropSentReplays(transaction: Transaction, owner: string): Promise<void> {
  const runs = transaction.objectStore("runs");
  const ended = (await runs.index("owner").getAll(owner)).filter(
    ({ ended, trial }) => ended && !trial,
  );
  for (const { id } of ended.sort((a, b) => b.score - a.score).slice(REPLAYS_KEPT)) {
    if ((await transaction.objectStore("results").get([owner, id]))?.delivery === "sent")
      await runs.delete(id);
  }
}

/** Every clear goes to the server. Only the best on each track stays here, to be raced offline. */
async function keepClear(transaction: Transaction, run: RunRecord, track: string): Promise<void> {
  const { id, owner, inputs, ticks, trial } = run;
  const request = letter("POST /api/trials/:track", { params: { track }, body: { inputs, ticks } });
  await enqueue(transaction, { id, owner, queuedAt: Date.now(), ...request });
  const runs = transaction.objectStore("runs");
  const all = await runs.index("owner").getAll(owner);
  const earlier = all.filter((other) => other.ended && isSameTrial(other.trial, trial));
  if (earlier.some((other) => !other.uncounted && other.ticks <= ticks)) return runs.delete(id);
  for (const other of earlier) await runs.delete(other.id);
  await runs.put({ ...run, ended: true });
}

export async function endRun(run: RunRecord): Promise<void> {
  const { id, kind, score, level } = run;
  noteReached(run);
  if (run.cleared && run.trial?.draft) noteCleared(run.trial.draft, run.setup.mazes![0]!, run);
  await write(["runs", "results", "outbox"], async (transaction) => {
    const runs = transaction.objectStore("runs");
    const stored = await runs.get(id);
    if (stored?.ended) return;
    const owner = stored?.owner ?? run.owner;
    const handedIn = stored && requestToOrigin(run);
    if (handedIn) await enqueue(transaction, { id, owner, queuedAt: Date.now(), ...handedIn });
    if (run.cleared && run.trial?.track)
      return keepClear(transaction, { ...run, owner }, run.trial.track);
    if (kind === "practice" || (score === 0 && !run.day)) return dropRun(transaction, run, owner);
    await dropSentReplays(transaction, owner);
    await runs.put({ ...run, owner, ended: true });
    const board = run.day ? "pacman-daily" : "pacman";
    await recordResult(
      transaction,
      { id, owner, board, at: Date.now(), day: run.day, score, level },
      requestFor(run),
    );
  });
  forgetUnsaved(id);
  syncWithin(0);
}
