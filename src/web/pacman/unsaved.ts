// A page that is closing may begin no IndexedDB write: WebKit would keep it open, and with it the
// store locked. A run's last moments go to localStorage, and are laid over the stored run when read.
import type { RunRecord } from "../storage/records.ts";
import { localItem } from "../shell/local-item.ts";

type Progress = Pick<RunRecord, "inputs" | "ticks" | "score" | "level">;

const itemOf = (id: string) =>
  localItem<{ progress: Progress }>(`unsaved-run.${id}`, { version: 1 });
const read = (id: string) => itemOf(id).read()?.progress;

export const keepUnsaved = ({ id, inputs, ticks, score, level }: RunRecord): void =>
  itemOf(id).write({ progress: { inputs, ticks, score, level } });

export function withUnsaved(run: RunRecord): RunRecord {
  const progress = run.ended ? undefined : read(run.id);
  return progress && progress.ticks > run.ticks ? { ...run, ...progress } : run;
}

/** Forgets what was kept of a run, unless that goes beyond `ticks`. */
export function forgetUnsaved(id: string, ticks = Infinity): void {
  const progress = read(id);
  if (progress && progress.ticks <= ticks) itemOf(id).remove();
}
