// The library, each job in a fresh process: a program's first call is the one that is waited for.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Lab } from "../server/machine.ts";
import { median } from "../solver/median.ts";
import { check, type Job, JOBS } from "./jobs.ts";
import type { Order } from "./library.worker.ts";
import type { Waits } from "./table.ts";

export const ROUNDS = 3;
const PROGRAM = fileURLToPath(new URL("workers/library.js", import.meta.url));

const done = new Map<Job, { ms: number; answers: string[] }>();

/** The median time and the checked answers. The command's rows ask again, to compare. */
export function throughLibrary(job: Job, order: Order) {
  if (!done.has(job)) {
    const options = { input: JSON.stringify(order), maxBuffer: 2 ** 28, encoding: "utf8" } as const;
    const rounds = Array.from(
      { length: ROUNDS },
      () =>
        JSON.parse(execFileSync(process.execPath, [PROGRAM], options)) as {
          ms: number;
          answers: string[];
        },
    );
    check(order, rounds[0]!.answers);
    done.set(job, { ...rounds[0]!, ms: median(rounds.map(({ ms }) => ms)) });
  }
  return done.get(job)!;
}

export async function measureLibrary(waits: Waits, lab: Lab): Promise<void> {
  const { data: folder } = await lab.newStorage();
  for (const job of JOBS) {
    await waits.measure(`library: ${job.name}`, async () => ({
      ms: throughLibrary(job, await job.order(waits.seed, folder)).ms,
      aim: job.aim,
    }));
  }
}
