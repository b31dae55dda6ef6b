import type { Tx } from "./database.ts";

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
