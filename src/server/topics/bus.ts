import type { Topic } from "../../contract/topics.ts";

export interface Listener {
  /** `data` is absent when the topic only "changed". */
  hear(data?: string): void;
  /** Notices from other instances may have been lost, so whatever they are about must be read again. */
  missed(): void;
}

/** Carries notices to the other instances. */
export interface Link {
  send(topic: Topic, data?: string): void;
  /** Whether the other instances' notices arrive at present. */
  readonly hearing: boolean;
  close(): Promise<void>;
}

/**
 * Publish and subscribe, across all instances. A notice is a nudge and never the truth: that is in
 * the database, where a listener looks it up.
 */
export class Bus {
  readonly #listeners = new Map<Topic, Set<Listener>>();
  /** SQLite serves one process, which needs none. */
  link: Link | undefined;

  /** Returns the way to stop. */
  subscribe(topic: Topic, listener: Listener): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(topic);
    };
  }

  /** To every instance, this one too. Inside a write, use `announce`. */
  publish(topic: Topic, data?: string): void {
    this.deliver(topic, data);
    this.link?.send(topic, data);
  }

  /** To this instance's listeners only. */
  deliver(topic: Topic, data?: string): void {
    for (const listener of this.#listeners.get(topic) ?? []) listener.hear(data);
  }

  reportMissed(): void {
    for (const listeners of this.#listeners.values()) {
      for (const listener of listeners) listener.missed();
    }
  }
}
