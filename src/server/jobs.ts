import { setImmediate as nextTurn } from "node:timers/promises";
import { deleteAbandonedGuests } from "./account/deletion.ts";
import type { Backups } from "./backups/backups.ts";
import { DAY, HOUR, SECOND } from "./calendar.ts";
import type { Tx } from "./db/database.ts";
import { lockOn } from "./db/locks.ts";
import { hideSuspended } from "./host/powers.ts";
import { forgetOldReceipts } from "./http/receipts.ts";
import { forgetOldCounts } from "./limits/rates.ts";
import { closeExpiredRuns } from "./pacman/runs.ts";
import type { Courier } from "./push/courier.ts";
import { planRounds } from "./push/rounds.ts";
import type { Reviews } from "./reports/reviews.ts";
import { closeIdleRooms } from "./rooms/opening.ts";
import type { Services } from "./services.ts";
import { forgetOldSessions } from "./sessions/sessions.ts";
import { forgetOldTrips } from "./sign-on/trips.ts";

const INTERVAL = 15 * SECOND;
const BATCH = 200;
const SWEEP = lockOn("sweep");

/** The work that no request asks for. Any number of instances may do it at once. */
export class Jobs {
  readonly #services: Services;
  readonly #courier: Courier;
  readonly #backups: Backups;
  readonly #reviews: Reviews;
  #sweptAt = -Infinity;
  #timer: NodeJS.Timeout | undefined;
  #running = Promise.resolve();
  #stopped = false;

  constructor(services: Services, courier: Courier, backups: Backups, reviews: Reviews) {
    this.#services = services;
    this.#courier = courier;
    this.#backups = backups;
    this.#reviews = reviews;
  }

  /** In small transactions, so that requests are served between them. */
  async #inBatches(work: (tx: Tx, now: number, most: number) => Promise<number>): Promise<void> {
    const { db, steady } = this.#services;
    while ((await db.writeUnder([SWEEP], (tx) => work(tx, steady.earliest(), BATCH))) === BATCH)
      await nextTurn();
  }

  async #sweep(): Promise<void> {
    const { db, now, uptime, steady, log } = this.#services;
    const days = Math.trunc((now() - steady.read()) / DAY);
    if (days !== 0) {
      log.warn({ days }, "The clock has jumped, or the server was off. Clean-up follows slowly.");
    }
    await this.#inBatches(closeExpiredRuns);
    await this.#inBatches(deleteAbandonedGuests);
    await this.#inBatches(hideSuspended);
    await closeIdleRooms(this.#services);
    await db.writeUnder([SWEEP], async (tx) => {
      await forgetOldSessions(tx, steady.earliest());
      await forgetOldCounts(tx, steady.earliest());
      await forgetOldTrips(tx, steady.earliest());
      await forgetOldReceipts(tx, steady.earliest());
      await steady.save(tx);
    });
    this.#sweptAt = uptime();
  }

  /** Does what is due now. Push messages, reviews and a backup may still be under way when it resolves. */
  async runOnce(): Promise<void> {
    this.#services.steady.read();
    this.#backups.daily.startIfDue();
    void this.#reviews.catchUp();
    await this.#backups.restores.tidy();
    await planRounds(this.#services);
    await this.#courier.dispatch();
    if (this.#services.uptime() - this.#sweptAt >= HOUR) await this.#sweep();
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
    await Promise.all([this.#running, this.#backups.daily.stop()]);
    // If this fails, the next start only has a little more to catch up on.
    const { db, steady } = this.#services;
    await db.writeUnder([SWEEP], (tx) => steady.save(tx)).catch(() => {});
  }
}
