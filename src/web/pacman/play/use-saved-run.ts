// Keeps an open run stored, and notices when another tab has played on or discarded it.
import { onScopeDispose, shallowRef, watch } from "vue";
import type { RunRecord } from "../../storage/records.ts";
import { changes, readOne } from "../../storage/storage.ts";
import { report } from "../../shell/errors.ts";
import { useEvent } from "../../shell/lifecycle.ts";
import { endRun } from "../end-run.ts";
import { noteReached } from "../reached.ts";
import { saveRun } from "../runs.ts";
import { forgetUnsaved, keepUnsaved, withUnsaved } from "../unsaved.ts";
import type { LiveGame } from "./live-game.ts";

const SAVE_EVERY_TICKS = 30;

/** Other tabs are listened to only while the run `isStill`. */
export function useSavedRun(
  run: RunRecord,
  live: LiveGame,
  isStill: () => boolean,
  onStale: () => void,
) {
  const { game } = live;
  const ended = shallowRef(run.ended ? run : undefined);
  let savedTicks = run.ticks;
  let stale = false;
  let saving = Promise.resolve();

  const record = (): RunRecord => ({
    ...run,
    inputs: live.inputs,
    ticks: game.tick,
    score: game.score,
    level: game.level,
    ...(run.setup.trial && { cleared: game.passedLevel > 0 }),
  });

  function save(leaving = false): void {
    if (ended.value || stale || game.tick === savedTicks) return;
    noteReached(record());
    if (leaving) return keepUnsaved(record());
    savedTicks = game.tick;
    saving = saveRun(record()).catch(report);
  }

  async function checkStale(): Promise<void> {
    const last = saving;
    await last;
    const stored = await readOne("runs", run.id);
    if (!isStill() || last !== saving || ended.value) return;
    if (stored && !stored.ended && withUnsaved(stored).ticks <= game.tick) return;
    stale = true;
    onStale();
  }
  watch(() => isStill() && changes.runs, checkStale);
  useEvent(window, "storage", () => isStill() && checkStale().catch(report));
  onScopeDispose(() => save());

  return {
    ended,
    save,
    saveIfDue: () => game.tick - savedTicks >= SAVE_EVERY_TICKS && save(),
    end: () => void (ended.value || endRun((ended.value = record())).catch(report)),
    /** What was stored is ahead of a game that has been wound back. */
    rewound(): void {
      forgetUnsaved(run.id);
      savedTicks = -1;
    },
  };
}
