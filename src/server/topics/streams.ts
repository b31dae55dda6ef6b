import type { ServerResponse } from "node:http";
import { PING_MS } from "../../contract/constants.ts";
import { MINUTE } from "../calendar.ts";
import type { Exchange } from "../http/router.ts";

/** What may wait for a client beyond the system's own buffers. One that is further behind is dropped. */
const MOST_UNREAD_BYTES = 256 * 1024;

/** A stream is then ended, so that whoever opens it again is admitted afresh. */
const LIFE_MS = 15 * MINUTE;

/** One server-sent event. It is made once, however many streams it goes to. */
export function frame(event: string | undefined, json: string, id?: number): string {
  return `${id === undefined ? "" : `id: ${id}\n`}${event ? `event: ${event}\n` : ""}data: ${json}\n\n`;
}

export interface StreamOptions {
  /** Whose it is, and how many they may have open on one instance. One more ends their oldest. */
  holder: string;
  most: number;
  /** A page cannot see a comment, so it asks for its signs of life as events. */
  pings?: boolean;
}

export class Stream {
  readonly #response: ServerResponse;
  readonly #ping: string;
  readonly openedAt = performance.now();
  /** Resolves when it has ended, from either side. */
  readonly closed: Promise<void>;

  constructor(response: ServerResponse, pings = false) {
    this.#response = response;
    this.#ping = pings ? frame("ping", "{}") : ":\n\n";
    this.closed = new Promise((resolve) =>
      response.closed ? resolve() : response.once("close", resolve),
    );
  }

  get isOpen(): boolean {
    return !this.#response.writableEnded && !this.#response.destroyed;
  }

  send(frames: string | Buffer): void {
    if (!this.isOpen) return;
    if (this.#response.writableLength > MOST_UNREAD_BYTES) this.#response.destroy();
    else this.#response.write(frames);
  }

  /** For sending a backlog at the client's pace. */
  async drained(): Promise<void> {
    if (!this.#response.writableNeedDrain) return;
    await Promise.race([this.closed, new Promise((done) => this.#response.once("drain", done))]);
  }

  ping(): void {
    this.send(this.#ping);
  }

  /** Does not wait for a client that has stopped reading. */
  end(): void {
    this.#response.end();
    setImmediate(() => this.#response.writableFinished || this.#response.destroy());
  }
}

/** All of an instance's open event streams. */
export class Streams {
  readonly #byHolder = new Map<string, Set<Stream>>();
  readonly #timer = setInterval(() => this.#tend(), PING_MS).unref();
  #closed = false;

  /** Takes the reply over from Fastify, so the handler must not fail after this. */
  open({ request, reply }: Exchange, { holder, most, pings }: StreamOptions): Stream {
    const headers = { "content-type": "text/event-stream", "x-accel-buffering": "no" };
    reply.headers(headers).hijack();
    reply.raw.writeHead(200, reply.getHeaders() as Record<string, string>);
    const stream = new Stream(reply.raw, pings);
    stream.ping();
    if (this.#closed || request.method === "HEAD") stream.end();

    const own = this.#byHolder.get(holder) ?? new Set();
    this.#byHolder.set(holder, own.add(stream));
    const [oldest] = own;
    if (own.size > most && own.delete(oldest!)) oldest!.end();
    void stream.closed.then(() => {
      if (own.delete(stream) && own.size === 0) this.#byHolder.delete(holder);
    });
    return stream;
  }

  *#all(): Generator<Stream> {
    for (const own of this.#byHolder.values()) yield* own;
  }

  #tend(): void {
    for (const stream of this.#all()) {
      if (performance.now() - stream.openedAt > LIFE_MS) stream.end();
      else stream.ping();
    }
  }

  close(): void {
    this.#closed = true;
    clearInterval(this.#timer);
    for (const stream of this.#all()) stream.end();
  }
}
