// LISTEN and NOTIFY, on one connection of their own. Notices are sent after their write and never
// in it, because PostgreSQL makes all transactions that notify commit one at a time.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import type { Topic } from "../../contract/topics.ts";
import { SECOND } from "../calendar.ts";
import { isDirect, openClient } from "../db/postgres-pool.ts";
import type { Bus, Link } from "./bus.ts";

const CHANNEL = "ninedots";
/** PostgreSQL takes up to 8,000. */
const PAYLOAD_BYTES = 7800;
/** Notices that come within this time of the last go together. */
const GATHER_MS = 4;
const CHECK_MS = 3 * SECOND;
const RETRY_MS = SECOND / 2;

type Notice = [Topic] | [Topic, string];

/** Resolves to false if it was cut short. */
const pause = (ms: number, signal: AbortSignal) => sleep(ms, true, { signal }).catch(() => false);

function* payloadsOf(sender: string, notices: string[]): Generator<string> {
  let [parts, bytes] = [[sender], 0];
  for (const notice of notices) {
    const size = Buffer.byteLength(notice) + 1;
    if (size > PAYLOAD_BYTES) continue;
    if (bytes + size > PAYLOAD_BYTES) {
      yield parts.join("\n");
      [parts, bytes] = [[sender], 0];
    }
    parts.push(notice);
    bytes += size;
  }
  yield parts.join("\n");
}

export class PostgresLink implements Link {
  readonly #url: string;
  readonly #bus: Bus;
  readonly #name = randomUUID();
  readonly #stopping = new AbortController();
  readonly #waiting = new Set<string>();
  #client: pg.Client | undefined;
  #sending = false;
  #running: Promise<void> | undefined;
  #endListening = () => {};
  hearing = false;

  constructor(url: string, bus: Bus) {
    this.#url = url;
    this.#bus = bus;
  }

  /** Resolves once the first attempt to listen has worked or failed. */
  start(): Promise<void> {
    return new Promise((tried) => (this.#running = this.#run(tried)));
  }

  async #run(tried: () => void): Promise<void> {
    do {
      const client = (this.#client = openClient(this.#url));
      // An outage is reported by the requests that meet it.
      await this.#listen(client, tried).catch(tried);
      this.hearing = false;
      void client.end().catch(() => {});
    } while (await pause(RETRY_MS, this.#stopping.signal));
  }

  /** Lasts as long as the connection does. */
  async #listen(client: pg.Client, listening: () => void): Promise<void> {
    const lost = new AbortController();
    const end = () => lost.abort();
    client.once("end", end);
    this.#endListening = end;
    await client.connect();
    // A pooler would hand the listening connection on to others. Behind one, listeners poll.
    if (await isDirect(client)) {
      client.on("notification", ({ payload = "" }) => this.#receive(payload));
      await client.query(`listen ${CHANNEL}`);
      this.hearing = true;
      void this.#flush();
    }
    listening();
    this.#bus.reportMissed();
    while (await pause(CHECK_MS, lost.signal)) {
      await client.query("select 1");
      if (!this.hearing) this.#bus.reportMissed();
    }
  }

  #receive(payload: string): void {
    const [sender, ...notices] = payload.split("\n");
    if (sender === this.#name) return;
    for (const notice of notices) {
      const [topic, data] = JSON.parse(notice) as Notice;
      this.#bus.deliver(topic, data);
    }
  }

  /** While the connection is down, "changed" waits for it, and a notice with data is dropped. */
  send(topic: Topic, data?: string): void {
    if (!this.hearing && (data !== undefined || this.#waiting.size > 1000)) return;
    this.#waiting.add(JSON.stringify(data === undefined ? [topic] : [topic, data]));
    void this.#flush();
  }

  async #flush(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    // Those of one write come in a row.
    await Promise.resolve();
    while (this.hearing && this.#waiting.size > 0) {
      const payloads = [...payloadsOf(this.#name, [...this.#waiting])];
      this.#waiting.clear();
      const text = `select pg_notify('${CHANNEL}', payload) from unnest($1::text[]) as payload`;
      await this.#client!.query({ name: "notify", text, values: [payloads] }).catch(() => {});
      await sleep(GATHER_MS);
    }
    this.#sending = false;
  }

  async close(): Promise<void> {
    this.#stopping.abort();
    this.#endListening();
    await this.#running;
  }
}
