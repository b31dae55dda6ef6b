import type { Reader } from "./database.ts";

/**
 * Lets any number of callers with one key use a single connection. Those who come while a read is
 * under way share the next one, so no one is given an answer that is older than their question.
 */
export function sharedRead<Row>(read: (db: Reader, key: string) => Promise<Row>) {
  type Turn = { running: Promise<Row>; next?: Promise<Row> };
  const turnsByDb = new WeakMap<Reader, Map<string, Turn>>();

  return (db: Reader, key: string): Promise<Row> => {
    const turns = turnsByDb.get(db) ?? new Map<string, Turn>();
    turnsByDb.set(db, turns);

    function begin(): Promise<Row> {
      const turn: Turn = { running: read(db, key) };
      turns.set(key, turn);
      const forget = () => turns.delete(key);
      turn.running.then(() => turn.next !== undefined || forget(), forget);
      return turn.running;
    }

    const turn = turns.get(key);
    // They share a failure too, and do not wait for a silent database twice.
    return turn ? (turn.next ??= turn.running.then(begin)) : begin();
  };
}
