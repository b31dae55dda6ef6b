import { setImmediate as nextTurn } from "node:timers/promises";
import { deleteAbandonedGuests } from "./account/deletion.ts";
import { HOUR, SECOND } from "./calendar.ts";
import type { Tx } from "./db/database.ts";
import { lockOn } from "./db/locks.ts";
import { closeExpiredRuns } from "./pacman/runs.ts";
import { forgetOldAttempts } from "./players/attempts.ts";
import { forgetOldSessions } from "./players/sessions.ts";
import type { Courier } from "./push/courier.ts";
import { planRounds } from "./push/rounds.ts";
import type { Services } from "./services.ts";

const INTERVAL = 15 * SECOND;
const BATCH = 200;
const SWEEP = lockOn("sweep");

/** The work that no request asks for. Any number of instances may do it at once. */
export class Jobs {
  readonly #services: Services;
  readonly #courier: Courier;
  #sweptAt = -Infinity;
  #timer: NodeJS.Timeout | undefined;
  #running = Promise.resolve();
  #stopped = false;

  constructor(services: Services, courier: Courier) {
    this.#services = services;
    this.#courier = courier;
  }

  /** In small transactions, so that requests are served between them. */
  async #inBatches(work: (tx: Tx, now: number, most: number) => Promise<number>): Promise<void> {
    const { db, now } = this.#services;
    while ((await db.writeUnder([SWEEP], (tx) => work(tx, now(), BATCH))) === BATCH)
      await nextTurn();
  }

  async #sweep(): Promise<void> {
    const { db, now } = this.#services;
    await this.#inBatches(closeExpiredRuns);
    await this.#inBatches(deleteAbandonedGuests);
    await db.writeUnder([SWEEP], async (tx) => {
      await forgetOldSessions(tx, now());
      await forgetOldAttempts(tx, now());
    });
    this.#sweptAt = now();
  }

  /** Does what is due now. Push messages may still be on their way when it resolves. */
  async runOnce(): Promise<void> {
    await planRounds(this.#services);
    await this.#courier.dispatch();
    if (this.#services.now() - this.#sweptAt >= HOUR) await this.#sweep();
  }

  start(): void {
    this.#running = this.runOnce()
      .catch((err: unknown) => this.#services.log.error({ err }, "Background work failed"))
      .then(() => {
        if (!this.#stopped) this.#timer = setTimeout(() => this.start(), INTERVAL);
      });
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await this.#running;
  }
}
