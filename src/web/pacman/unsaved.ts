// A page that is closing may begin no IndexedDB write: WebKit would keep it open, and with it the
// store locked. A run's last moments go to localStorage, and are laid over the stored run when read.
import type { RunRecord } from "../offline/records.ts";

type Progress = Pick<RunRecord, "inputs" | "ticks" | "score" | "level">;

const VERSION = 1;
const keyOf = (id: string) => `ninedots.unsaved-run.${id}`;

function read(id: string): Progress | undefined {
  try {
    const { version, progress } = JSON.parse(localStorage.getItem(keyOf(id)) ?? "{}") as {
      version?: number;
      progress: Progress;
    };
    return version === VERSION ? progress : undefined;
  } catch {
    return undefined;
  }
}

export function keepUnsaved({ id, inputs, ticks, score, level }: RunRecord): void {
  const progress = { inputs, ticks, score, level };
  try {
    localStorage.setItem(keyOf(id), JSON.stringify({ version: VERSION, progress }));
  } catch {
    // The run then resumes from its last save, half a second earlier.
  }
}

export function withUnsaved(run: RunRecord): RunRecord {
  const progress = run.ended ? undefined : read(run.id);
  return progress && progress.ticks > run.ticks ? { ...run, ...progress } : run;
}

/** Forgets what was kept of a run, unless that goes beyond `ticks`. */
export function forgetUnsaved(id: string, ticks = Infinity): void {
  const progress = read(id);
  if (progress && progress.ticks <= ticks) localStorage.removeItem(keyOf(id));
}
