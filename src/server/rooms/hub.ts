import { memberOf, type RoomEvent, type Signal } from "../../contract/room-rules.ts";
import type { Reader } from "../db/database.ts";
import { frame, type Stream } from "../topics/streams.ts";
import type { State, Stored } from "./state.ts";
import { eventsAfter } from "./store.ts";
import { eventsFor, isVeiledFor, SCORE_AT, veiledSignals } from "./veil.ts";

const BACKLOG_PAGE = 200;
/** Longer than the time between a page's polls. */
const SIGNALS_KEPT_MS = 1500;

const framesOf = (events: Pick<Stored, "seq" | "event">[]) =>
  events.map(({ event, seq }) => frame(undefined, JSON.stringify(event), seq)).join("");

/** One instance's copy of a room, and the streams that it keeps up to date. It holds only what is stored. */
export class Hub {
  state: State;
  /** Each with its member's id. */
  readonly streams = new Map<Stream, number>();
  /** The members who have sent something since presence was last noted. */
  readonly seen = new Set<number>();
  /** The latest from each member, until they are passed on. */
  readonly signals = new Map<number, Signal>();
  /** Those that were passed on lately, as JSON, for the members who poll. */
  #passed: { at: number; json: string }[] = [];
  /** Each Pacman's latest in this round, by its signals. */
  readonly #scores = new Map<number, number>();
  /** The start that is making a puzzle. Others that come meanwhile wait for it. */
  starting: Promise<void> | undefined;
  closed = false;

  /** How far the machine's clock was from its uptime at the last change. */
  clockOffset: number;

  constructor(state: State, clockOffset: number) {
    this.state = state;
    this.clockOffset = clockOffset;
  }

  get code(): string {
    return this.state.room.code;
  }

  /** Moves on to a later state. Of the events that led there, those that are new here are sent. */
  advance(state: State, events: Stored[]): boolean {
    const news = events.filter(({ seq }) => seq > this.state.room.seq);
    if (news.length === 0) return false;
    this.state = state;
    if (news.some(({ event }) => event.type === "countdown")) this.#scores.clear();
    this.#broadcast(framesOf(news), (id) => framesOf(eventsFor(state, id, news)));
    if (news.some(({ event }) => event.type === "left")) {
      for (const [stream, id] of this.streams) if (!this.#admits(id)) stream.end();
    }
    return true;
  }

  #admits = (id: number) => !this.closed && Boolean(memberOf(this.state.room, id));

  #broadcast(frames: string, veiledFor: (member: number) => string): void {
    if (this.streams.size === 0) return;
    const bytes = Buffer.from(frames);
    for (const [stream, id] of this.streams) {
      stream.send(isVeiledFor(this.state, id) ? veiledFor(id) : bytes);
    }
  }

  #veiled(signals: Signal[]): Signal[] {
    const { members } = this.state.room;
    const total = members.reduce((sum, { id }) => sum + (this.#scores.get(id) ?? 0), 0);
    return veiledSignals(signals, total);
  }

  #passedLately = () => this.#passed.filter(({ at }) => performance.now() - at < SIGNALS_KEPT_MS);

  passSignals(json: string): void {
    this.#passed = [...this.#passedLately(), { at: performance.now(), json }];
    const signals = JSON.parse(json) as Signal[];
    for (const signal of signals) this.#scores.set(signal[0], signal[SCORE_AT] ?? 0);
    let veiled: string | undefined;
    this.#broadcast(
      frame("signals", json),
      () => (veiled ??= frame("signals", JSON.stringify(this.#veiled(signals)))),
    );
  }

  /** The next page of events, or nothing if those that follow this one are not to be had. */
  async #backlog(db: Reader, member: number, after: number) {
    const rows = await eventsAfter(db, this.code, after)
      .select(["seq", "event"])
      .where("seq", "<=", this.state.room.seq)
      .limit(BACKLOG_PAGE)
      .execute();
    if (rows[0]?.seq !== after + 1) return undefined;
    const events = rows.map(({ seq, event }) => ({ seq, event: JSON.parse(event) as RoomEvent }));
    return eventsFor(this.state, member, events);
  }

  /** What a stream would have brought since an event, with each member's latest signal. */
  async poll(db: Reader, member: number, after: number) {
    const rows = after === this.state.room.seq ? [] : await this.#backlog(db, member, after);
    if (!rows) return { events: [], signals: [], reset: true };
    const signals = this.#passedLately().flatMap(({ json }) => JSON.parse(json) as Signal[]);
    const latest = [...new Map(signals.map((signal) => [signal[0], signal])).values()];
    return {
      events: rows.map(({ seq, event }) => ({ id: seq, data: event })),
      signals: isVeiledFor(this.state, member) ? this.#veiled(latest) : latest,
    };
  }

  /** Sends what came after an event, at the client's pace, and then lets the stream follow along. */
  async feed(db: Reader, stream: Stream, member: number, after: number): Promise<void> {
    for (let sent = after; sent !== this.state.room.seq && stream.isOpen; await stream.drained()) {
      const rows = await this.#backlog(db, member, sent);
      if (rows) {
        stream.send(framesOf(rows));
        sent = rows.at(-1)!.seq;
      } else stream.send(frame("reset", "{}", (sent = this.state.room.seq)));
    }
    if (!this.#admits(member)) return stream.end();
    this.streams.set(stream, member);
    void stream.closed.then(() => this.streams.delete(stream));
  }

  close(): void {
    this.closed = true;
    for (const stream of this.streams.keys()) stream.end();
  }
}
