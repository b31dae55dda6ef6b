import { sql } from "kysely";
import type { Tx } from "./database.ts";
import { preparedFirst } from "./prepared.ts";
import type { Schema } from "./schema.ts";

type Counter = Schema["counters"]["name"];

const raiseCounter = preparedFirst((db, name: Counter, by: number) =>
  db
    .insertInto("counters")
    .values({ name, value: by })
    .onConflict((on) => on.column("name").doUpdateSet({ value: sql`counters.value + ${by}` }))
    .returning("value"),
);

/**
 * Reserves `count` ids and returns the first. Unlike a sequence, a counter is an ordinary row, so
 * a backup carries it between engines and no id is ever given twice.
 */
export async function nextId(tx: Tx, name: Counter, count = 1): Promise<number> {
  return (await raiseCounter(tx, name, count))!.value - count + 1;
}

export async function storeSetting(tx: Tx, name: string, value: string): Promise<void> {
  await tx
    .insertInto("settings")
    .values({ name, value })
    .onConflict((on) => on.column("name").doUpdateSet({ value }))
    .execute();
}

/** A value that is made the first time it is asked for, and then kept. */
export async function keptSetting(tx: Tx, name: string, make: () => string): Promise<string> {
  const kept = await tx
    .selectFrom("settings")
    .select("value")
    .where("name", "=", name)
    .executeTakeFirst();
  if (kept) return kept.value;
  const value = make();
  await storeSetting(tx, name, value);
  return value;
}
