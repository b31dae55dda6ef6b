import { sql } from "kysely";
import type { Tx } from "./database.ts";
import type { Schema } from "./schema.ts";

/**
 * Reserves `count` ids and returns the first. Unlike a sequence, a counter is an ordinary row, so
 * a backup carries it between engines and no id is ever given twice.
 */
export async function nextId(tx: Tx, name: Schema["counters"]["name"], count = 1): Promise<number> {
  const { value } = await tx
    .insertInto("counters")
    .values({ name, value: count })
    .onConflict((on) => on.column("name").doUpdateSet({ value: sql`counters.value + ${count}` }))
    .returning("value")
    .executeTakeFirstOrThrow();
  return value - count + 1;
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
