import { setImmediate as nextTurn } from "node:timers/promises";
import type { Services } from "../services.ts";
import { deliver, send } from "./delivery.ts";
import { claimMessages, servicesWithDueMessages } from "./queue.ts";
import type { PushSender } from "./sender.ts";
import type { Recipient } from "./subscriptions.ts";

/** For each push service. It is also the most that a crash can lose. */
export const MOST_IN_FLIGHT = 32;

/** Sends what is due. Each push service has a lane of its own, so a slow one delays no other. */
export class Courier {
  readonly #services: Services;
  readonly #sender: PushSender;
  readonly #lanes = new Map<string, { done: Promise<void>; wake(): void }>();
  #closing = false;

  constructor(services: Services, sender: PushSender) {
    this.#services = services;
    this.#sender = sender;
  }

  /** Sets the lanes going, and does not wait for them. */
  async dispatch(): Promise<void> {
    const { db, now, log } = this.#services;
    for (const service of await servicesWithDueMessages(db.read, now())) {
      const running = this.#lanes.get(service);
      running?.wake();
      if (running || this.#closing) continue;
      const lane = { done: Promise.resolve(), wake() {} };
      this.#lanes.set(service, lane);
      lane.done = this.#drain(service, lane)
        .catch((err: unknown) => log.error({ err, service }, "Could not read the push queue"))
        .finally(() => this.#lanes.delete(service));
    }
  }

  async #drain(service: string, lane: { wake(): void }): Promise<void> {
    const { log } = this.#services;
    const inFlight = new Set<Promise<void>>();
    try {
      while (!this.#closing) {
        const woken = new Promise<void>((resolve) => (lane.wake = resolve));
        // Waiting for half the room spreads each claim's commit over many messages.
        const room = MOST_IN_FLIGHT - inFlight.size;
        const messages =
          room >= MOST_IN_FLIGHT / 2 ? await claimMessages(this.#services, service, room) : [];
        for (const message of messages) {
          const sending = deliver(this.#services, this.#sender, message)
            .catch((err: unknown) => log.warn({ err, service }, "Could not send a push message"))
            .finally(() => {
              inFlight.delete(sending);
              lane.wake();
            });
          inFlight.add(sending);
          // Encrypting takes the main thread, so requests get a turn after each message.
          await nextTurn();
        }
        if (messages.length > 0) continue;
        if (inFlight.size === 0 && room === MOST_IN_FLIGHT) return;
        await woken;
      }
    } finally {
      await Promise.all(inFlight);
    }
  }

  /** A test skips the queue, as its player waits to hear of it. Says whether the service took it. */
  async test(to: Recipient): Promise<boolean> {
    try {
      const message = { kind: "test", ttlSeconds: 600 } as const;
      return (await send(this.#services, this.#sender, to, message)).outcome === "sent";
    } catch (err) {
      this.#services.log.warn({ err, service: to.service }, "Could not send a push message");
      return false;
    }
  }

  /** Resolves once the lanes that are running have nothing left that is due. */
  async idle(): Promise<void> {
    await Promise.all([...this.#lanes.values()].map(({ done }) => done));
  }

  /** What is claimed is still sent, and the rest stays in the table. */
  async close(): Promise<void> {
    this.#closing = true;
    await this.idle();
    this.#sender.close();
  }
}
