import type { Topic } from "../../contract/topics.ts";
import type { Database, Tx, Work } from "../db/database.ts";
import type { Bus } from "./bus.ts";

const announced = new WeakMap<Tx, Set<Topic>>();

/**
 * Tells whoever watches the topic that it has changed, once this write has committed. A write that
 * is undone tells no one, and nor does one by a command such as `ninedots users`.
 */
export function announce(tx: Tx, topic: Topic): void {
  announced.get(tx)?.add(topic);
}

/** The id that a topic's name stands for, or 0, which is no one's. */
export const idIn = (name: string): number => (/^\d{1,9}$/.test(name) ? Number(name) : 0);

/** The same database, whose writes publish what they announce. */
export function announcing(db: Database, bus: Bus): Database {
  async function publishing<T>(write: (work: Work<T>) => Promise<T>, work: Work<T>): Promise<T> {
    const topics = new Set<Topic>();
    const result = await write((tx) => {
      topics.clear();
      announced.set(tx, topics);
      return work(tx);
    });
    for (const topic of topics) bus.publish(topic);
    return result;
  }
  return {
    ...db,
    write: (work) => publishing((noted) => db.write(noted), work),
    writeFor: (id, work) => publishing((noted) => db.writeFor(id, noted), work),
    writeUnder: (locks, work, ifFree) =>
      publishing((noted) => db.writeUnder(locks, noted, ifFree), work),
  };
}
