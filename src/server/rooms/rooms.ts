// The rooms that are in use on this instance. Each is a copy, which follows the database: at once for
// a change made here, on a notice for one made elsewhere, and by looking in case a notice was lost.
import type { Signal } from "../../contract/room-rules.ts";
import { MINUTE, SECOND } from "../calendar.ts";
import { explainDatabaseFailure } from "../db/failures.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { clockChangeFor, clockOffsetOf } from "./clock.ts";
import { judge } from "./deals.ts";
import { Hub } from "./hub.ts";
import { Journal } from "./journal.ts";
import { Presence, PRESENCE_MS } from "./presence.ts";
import { dueAt, isOn } from "./rounds.ts";
import type { Change, State, Stored } from "./state.ts";
import { catchUp, loadState, roomTopic } from "./store.ts";

const LOOK_MS = SECOND;
/** While no notices arrive, as behind a pooler. */
const DEAF_LOOK_MS = 100;
const UNUSED_MS = MINUTE;
const SIGNAL_MS = { together: 80, race: 80, pacman: 200 };

interface Kept {
  hub: Hub;
  usedAt: number;
  unsubscribe(): void;
  timer?: NodeJS.Timeout;
  /** What the timer is set for. */
  dueAt?: number;
  judging?: boolean;
}

export class Rooms {
  readonly #services: Services;
  readonly #journal: Journal;
  readonly #presence: Presence;
  readonly #kept = new Map<string, Kept>();
  readonly #loading = new Map<string, Promise<Hub | undefined>>();
  readonly #stale = new Set<Hub>();
  readonly #chores = new Set<Promise<unknown>>();
  readonly #timers: NodeJS.Timeout[];
  #refreshing = false;
  #lookedAt = 0;
  #closed = false;

  constructor(services: Services) {
    this.#services = services;
    this.#journal = new Journal(services, {
      advance: (hub, state, events) => this.#advance(hub, state, events),
      close: (hub) => this.#forget(hub),
    });
    this.#presence = new Presence(services, (hub, change) => this.change(hub, change));
    this.#timers = [
      setInterval(() => this.#look(), DEAF_LOOK_MS).unref(),
      setInterval(() => this.#chore(this.notePresence()), PRESENCE_MS).unref(),
    ];
  }

  /** The copy may lag a moment behind another instance's. */
  async find(code: string): Promise<Hub | undefined> {
    const kept = this.#kept.get(code);
    if (kept) return Object.assign(kept, { usedAt: performance.now() }).hub;
    if (!this.#loading.has(code)) {
      this.#loading.set(
        code,
        this.#load(code).finally(() => this.#loading.delete(code)),
      );
    }
    return this.#loading.get(code);
  }

  async #load(code: string): Promise<Hub | undefined> {
    const state = await loadState(this.#services.db.read, code);
    if (!state) return undefined;
    const hub = new Hub(state, clockOffsetOf(this.#services));
    const missed = () => this.#refreshSoon(hub);
    const hear = (signals?: string) => (signals ? hub.passSignals(signals) : missed());
    const unsubscribe = this.#services.topics.bus.subscribe(roomTopic(code), { hear, missed });
    const kept = { hub, usedAt: performance.now(), unsubscribe };
    this.#kept.set(code, kept);
    this.#followClock(kept);
    // Something may have happened between the reading and the subscribing.
    missed();
    return hub;
  }

  change(hub: Hub, change: Change, moveKey?: string): Promise<State> {
    return this.#journal.submit(hub, change, moveKey);
  }

  /** Whether the clock has something to do to the room, which any change then does. */
  isDue({ state, clockOffset }: Hub): boolean {
    const [now, jump] = [this.#services.now(), clockOffsetOf(this.#services) - clockOffset];
    return dueAt(state) <= now || (isOn(state) && clockChangeFor(state, now, jump) !== 0);
  }

  /** Afterwards the copies hold all that was stored before the call. */
  async refresh(...hubs: Hub[]): Promise<void> {
    const { rooms } = await catchUp(
      this.#services.db.read,
      hubs.map(({ state }) => state),
    );
    for (const hub of hubs) {
      const current = rooms.get(hub.code);
      if (current) this.#advance(hub, current.state, current.events);
      else this.#forget(hub);
    }
  }

  #refreshSoon(hub: Hub): void {
    this.#stale.add(hub);
    if (this.#refreshing || this.#closed) return;
    this.#refreshing = true;
    const refreshAll = async () => {
      await Promise.resolve();
      while (this.#stale.size > 0) {
        const hubs = [...this.#stale];
        this.#stale.clear();
        await this.refresh(...hubs);
      }
    };
    this.#chore(refreshAll().finally(() => (this.#refreshing = false)));
  }

  #advance(hub: Hub, state: State, events: Stored[]): void {
    const kept = this.#kept.get(hub.code);
    if (hub.advance(state, events) && kept) this.#followClock(kept);
  }

  /** Every instance with a copy does what falls due. The first makes the change, and the rest find it made. */
  #followClock(kept: Kept): void {
    const { hub } = kept;
    if (this.#closed) return;
    if (hub.state.judging && !kept.judging) {
      kept.judging = true;
      const judged = judge(this.#services, hub.state).then((end) => this.change(hub, end));
      this.#chore(judged.finally(() => (kept.judging = false)));
    }
    const at = dueAt(hub.state);
    if (at === kept.dueAt) return;
    clearTimeout(kept.timer);
    kept.dueAt = at;
    if (at === Infinity) return;
    const fire = () => {
      if (this.isDue(hub)) this.#chore(this.change(hub, () => {}));
      kept.timer = setTimeout(fire, wait() || LOOK_MS).unref();
    };
    const wait = () => Math.min(LOOK_MS, Math.max(0, at - this.#services.now()));
    kept.timer = setTimeout(fire, wait()).unref();
  }

  #look(): void {
    const now = performance.now();
    const deaf = this.#services.topics.bus.link?.hearing === false;
    if (!deaf && now - this.#lookedAt < LOOK_MS) return;
    this.#lookedAt = now;
    for (const kept of this.#kept.values()) {
      if (kept.hub.streams.size > 0) {
        kept.usedAt = now;
        this.#refreshSoon(kept.hub);
      }
      if (now - kept.usedAt > UNUSED_MS) this.#forget(kept.hub);
      else this.#followClock(kept);
    }
  }

  notePresence(): Promise<void> {
    return this.#presence.note([...this.#kept.values()].map(({ hub }) => hub));
  }

  /** Signals that come close together go out as one event. */
  signal(hub: Hub, signal: Signal): void {
    const pass = () => {
      const signals = JSON.stringify([...hub.signals.values()]);
      hub.signals.clear();
      this.#services.topics.bus.publish(roomTopic(hub.code), signals);
    };
    if (hub.signals.size === 0) setTimeout(pass, SIGNAL_MS[hub.state.room.round!.mode]).unref();
    hub.signals.set(signal[0], signal);
  }

  #forget(hub: Hub): void {
    hub.close();
    const kept = this.#kept.get(hub.code);
    if (kept?.hub !== hub) return;
    kept.unsubscribe();
    clearTimeout(kept.timer);
    this.#kept.delete(hub.code);
  }

  /** Work that no request waits for, and that comes round again. Requests report an outage. */
  #chore(work: Promise<unknown>): void {
    const done = work
      .catch((err: unknown) => {
        if (err instanceof ApiError || explainDatabaseFailure(err)) return;
        this.#services.log.error({ err }, "Could not keep a room up to date");
      })
      .finally(() => this.#chores.delete(done));
    this.#chores.add(done);
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const timer of this.#timers) clearInterval(timer);
    for (const { hub } of this.#kept.values()) this.#forget(hub);
    await Promise.all(this.#chores);
  }
}
