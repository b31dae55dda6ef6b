// What becomes of a run that is over: what the server is sent, and which replays stay here.
import { replayWithFeats } from "ninedots-pacman";
import type { BoardName } from "../../contract/boards.ts";
import { recordResult } from "../results/outbox.ts";
import { badgeNotes } from "../storage/local-records.ts";
import type { RunRecord } from "../storage/records.ts";
import { write, type Transaction } from "../storage/storage.ts";
import { syncWithin } from "../offline/sync.ts";
import { placeAt } from "../results/places.ts";
import { hasServer } from "../offline/hosting.ts";
import { noteCleared } from "./drafts.ts";
import { noteReached } from "./reached.ts";
import { dropRun, isFor } from "./runs.ts";
import { forgetUnsaved } from "./unsaved.ts";

const REPLAYS_KEPT = 20;

/** Only the best replays stay here for watching offline. The server has the others. */
async function dropSentReplays(transaction: Transaction, owner: string): Promise<void> {
  const runs = transaction.objectStore("runs");
  const ended = (await runs.index("owner").getAll(owner)).filter(
    ({ ended, setup }) => ended && !setup.trial,
  );
  for (const { id } of ended.sort((a, b) => b.score - a.score).slice(REPLAYS_KEPT)) {
    if ((await transaction.objectStore("results").get([owner, id]))?.delivery === "sent")
      await runs.delete(id);
  }
}

/** Only the best clear on each track stays here, to be raced offline. */
async function keepClear(transaction: Transaction, run: RunRecord): Promise<void> {
  const runs = transaction.objectStore("runs");
  const all = await runs.index("owner").getAll(run.owner);
  const earlier = all.filter(({ ended }) => ended).filter(isFor(run.mode));
  if (earlier.some((other) => !other.uncounted && other.ticks <= run.ticks)) return;
  for (const other of earlier) await runs.delete(other.id);
  await runs.put(run);
}

/** As on a server: a maze can be drawn to make any feat easy, and practice can be rewound. */
function noteFeats(run: RunRecord): void {
  const counts = placeAt(run.mode).board || (run.cleared && !run.setup.mazes);
  if (counts) badgeNotes.feats = [...new Set([...badgeNotes.feats, ...replayWithFeats(run).feats])];
}

export async function endRun(played: RunRecord): Promise<void> {
  const { id, mode, score, level, cleared } = played;
  const { board, day, ...place } = placeAt(mode);
  noteReached(played);
  if (!hasServer) noteFeats(played);
  if (cleared && mode.type === "test" && !played.brought)
    noteCleared(mode.draft, played.setup.mazes![0]!, played);
  await write(["runs", "results", "outbox"], async (transaction) => {
    const stored = await transaction.objectStore("runs").get(id);
    if (stored?.ended) return;
    const run = { ...played, owner: stored?.owner ?? played.owner, ended: true };
    if (!board) {
      await dropRun(transaction, run, place.run?.(run));
      if (cleared && mode.type === "trial") await keepClear(transaction, run);
    } else if (score === 0 && !day) await dropRun(transaction, run, place.discard?.(run));
    else {
      await dropSentReplays(transaction, run.owner);
      await transaction.objectStore("runs").put(run);
      const result = {
        id,
        owner: run.owner,
        board: board as BoardName,
        at: Date.now(),
        day,
        score,
        level,
        reason: run.brought ? ("brought" as const) : undefined,
      };
      await recordResult(transaction, result, place.run?.(run));
    }
  });
  forgetUnsaved(id);
  syncWithin(0);
}
