import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import type { Engine } from "../../src/server/db/database.ts";
import type { Storage } from "../../src/server/settings.ts";
import { type Postgres, startPostgres } from "../../src/server/testing/postgres.ts";
import type { Spawned } from "../../src/server/testing/process.ts";

export const describeMachine = () =>
  `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}, ` +
  `load average ${loadavg()[0]!.toFixed(1)}`;

/** Resident megabytes: now, and at the most where the system keeps count of that. */
export function memoryOf(pid: number): { now: number; peak: number } {
  const megabytes = (kibibytes: string) => Math.round((Number(kibibytes) * 1024) / 1e6);
  if (!existsSync(`/proc/${pid}/status`)) {
    const now = megabytes(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`], { encoding: "utf8" }));
    return { now, peak: now };
  }
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const field = (name: string) => megabytes(new RegExp(`${name}:\\s*(\\d+)`).exec(status)![1]!);
  return { now: field("VmRSS"), peak: field("VmHWM") };
}

/** Microseconds that a process's main thread has run, where the system tells. */
export function cpuTimeOf(pid: number): number {
  const file = `/proc/${pid}/schedstat`;
  return existsSync(file) ? parseInt(readFileSync(file, "utf8")) / 1000 : NaN;
}

export interface Lab {
  newStorage(): Promise<Storage>;
  /** Has a process stopped when the work is over. */
  keep(starting: Promise<Spawned>): Promise<Spawned>;
}

/** Lends throwaway databases, which wait for the disk as a real one does. */
export async function inLab(engine: Engine, work: (lab: Lab) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "ninedots-bench-"));
  const processes: Spawned[] = [];
  let postgres: Postgres | undefined;
  try {
    if (engine === "postgres") postgres = await startPostgres({ durable: true });
    await work({
      newStorage: async () => ({
        data: mkdtempSync(join(folder, "data-")),
        databaseUrl: await postgres?.createDatabase(),
      }),
      async keep(starting) {
        processes.push(await starting);
        return starting;
      },
    });
  } finally {
    await Promise.all(processes.map((running) => running.stop()));
    await postgres?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
