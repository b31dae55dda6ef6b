import { PING_MS } from "../../contract/constants.ts";

const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 4000;
/** A connection that has died without a word shows itself only by its silence. */
const SILENCE_MS = 2.5 * PING_MS;

export interface StreamHandlers {
  /** Asked at each attempt, and must hold a query. */
  address(): string;
  /** By the event's name, which is `message` for one with none. */
  events: Record<string, (event: MessageEvent<string>) => void>;
  onOpen?(): void;
  onLost?(): void;
}

/**
 * Keeps a stream of server-sent events open until the returned function is called. Over plain HTTP
 * a browser has six connections to a host for all its tabs, so a hidden tab gives its own back.
 */
export function keepStream({ address, events, onOpen, onLost }: StreamHandlers): () => void {
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let retryMs = FIRST_RETRY_MS;

  function after(ms: number, next: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  function hangUp(): void {
    clearTimeout(timer);
    source?.close();
    source = undefined;
  }

  function lose(): void {
    hangUp();
    // Spread out, so that a whole class does not come back in the same instant.
    after(retryMs * (0.5 + Math.random()), connect);
    retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
    onLost?.();
  }

  function connect(): void {
    hangUp();
    if (document.hidden) return;
    source = new EventSource(`${address()}&pings=true`);
    after(SILENCE_MS, lose);
    source.onerror = lose;
    source.onopen = () => {
      retryMs = FIRST_RETRY_MS;
      onOpen?.();
    };
    for (const name of ["ping", ...Object.keys(events)]) {
      source.addEventListener(name, (event) => {
        after(SILENCE_MS, lose);
        events[name]?.(event);
      });
    }
  }

  const listeners = { online: connect, offline: lose, visibilitychange: connect };
  for (const [name, listener] of Object.entries(listeners)) addEventListener(name, listener);
  connect();
  return () => {
    for (const [name, listener] of Object.entries(listeners)) removeEventListener(name, listener);
    hangUp();
  };
}
