import { memberOf, type RoomEvent, type Signal } from "../../contract/room-rules.ts";
import type { Reader } from "../db/database.ts";
import { frame, type Stream } from "../topics/streams.ts";
import type { State, Stored } from "./state.ts";
import { eventsAfter } from "./store.ts";

const BACKLOG_PAGE = 200;
/** Longer than the time between a page's polls. */
const SIGNALS_KEPT_MS = 1500;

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
    this.#broadcast(
      news.map(({ event, seq }) => frame(undefined, JSON.stringify(event), seq)).join(""),
    );
    if (news.some(({ event }) => event.type === "left")) {
      for (const [stream, id] of this.streams) if (!this.#admits(id)) stream.end();
    }
    return true;
  }

  #admits = (id: number) => !this.closed && Boolean(memberOf(this.state.room, id));

  #broadcast(frames: string): void {
    if (this.streams.size === 0) return;
    const bytes = Buffer.from(frames);
    for (const stream of this.streams.keys()) stream.send(bytes);
  }

  #passedLately = () => this.#passed.filter(({ at }) => performance.now() - at < SIGNALS_KEPT_MS);

  passSignals(json: string): void {
    this.#passed = [...this.#passedLately(), { at: performance.now(), json }];
    this.#broadcast(frame("signals", json));
  }

  /** The next page of events, or nothing if those that follow this one are not to be had. */
  async #backlog(db: Reader, after: number) {
    const rows = await eventsAfter(db, this.code, after)
      .select(["seq", "event"])
      .where("seq", "<=", this.state.room.seq)
      .limit(BACKLOG_PAGE)
      .execute();
    return rows[0]?.seq === after + 1 ? rows : undefined;
  }

  /** What a stream would have brought since an event, with each member's latest signal. */
  async poll(db: Reader, after: number) {
    const rows = after === this.state.room.seq ? [] : await this.#backlog(db, after);
    if (!rows) return { events: [], signals: [], reset: true };
    const signals = this.#passedLately().flatMap(({ json }) => JSON.parse(json) as Signal[]);
    return {
      events: rows.map(({ seq, event }) => ({ id: seq, data: JSON.parse(event) as RoomEvent })),
      signals: [...new Map(signals.map((signal) => [signal[0], signal])).values()],
    };
  }

  /** Sends what came after an event, at the client's pace, and then lets the stream follow along. */
  async feed(db: Reader, stream: Stream, member: number, after: number): Promise<void> {
    for (let sent = after; sent !== this.state.room.seq && stream.isOpen; await stream.drained()) {
      const rows = await this.#backlog(db, sent);
      if (rows) {
        stream.send(rows.map(({ seq, event }) => frame(undefined, event, seq)).join(""));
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
