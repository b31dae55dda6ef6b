// Counting everyone ahead of a player takes longer the lower they stand. So each view is cut into
// blocks that know their size, and a rank is the sizes of the blocks ahead plus a count within
// one. Blocks split and merge by size, so a thousand equal scores cost no more than any others.
import { type Expression, sql } from "kysely";
import type { Tx } from "../db/database.ts";
import { prepared, preparedFirst } from "../db/prepared.ts";

export const MAX_BLOCK = 512;
const MIN_BLOCK = 64;

/** The first block starts before every key, and is never merged away. */
const FIRST = "";

type Text = string | Expression<string>;

const startOfBlock = (view: Text, key: Text) =>
  sql<string>`(select max(start) from standing_blocks as own
    where own.view = ${view} and own.start <= ${key})`;

/** How many standings of a view come before a key. */
export function countAhead(view: Text, key: Text) {
  return sql<number>`(
    (select coalesce(sum(size), 0) from standing_blocks as ahead
      where ahead.view = ${view} and ahead.start < ${startOfBlock(view, key)})
    + (select count(*) from standings as near
      where near.view = ${view} and near.key >= ${startOfBlock(view, key)} and near.key < ${key})
  )`;
}

export function countAll(view: Text) {
  return sql<number>`(select coalesce(sum(size), 0) from standing_blocks as every
    where every.view = ${view})`;
}

/** A number that changes whenever a view's first `count` standings do; null if there are fewer. */
export function versionOfTop(view: string, count: number) {
  return sql<number | null>`(select changes from standing_blocks as top
    where top.view = ${view} and top.start = ${FIRST} and top.size >= ${count})`;
}

/** To be called for each standing that is added, changed or removed. */
export const noteChange = prepared((db, view: string, key: string) =>
  db
    .updateTable("standing_blocks")
    .set({ changes: sql`changes + 1` })
    .where("view", "=", view)
    .where("start", "=", FIRST)
    .where(startOfBlock(view, key), "=", FIRST),
);

async function split(tx: Tx, view: string, start: string, size: number): Promise<void> {
  const half = size >> 1;
  const middle = await tx
    .selectFrom("standings")
    .select("key")
    .where("view", "=", view)
    .where("key", ">=", start)
    .orderBy("key")
    .limit(1)
    .offset(half)
    .executeTakeFirstOrThrow();
  await tx
    .updateTable("standing_blocks")
    .set({ size: half })
    .where("view", "=", view)
    .where("start", "=", start)
    .execute();
  await tx
    .insertInto("standing_blocks")
    .values({ view, start: middle.key, size: size - half, changes: 0 })
    .execute();
}

const addToBlock = preparedFirst((db, view: string, key: string, by: number) =>
  db
    .updateTable("standing_blocks")
    .set({ size: sql`size + ${by}` })
    .where("view", "=", view)
    .where("start", "=", startOfBlock(view, key))
    .returning(["start", "size"]),
);

/** Counts standings that have just been added at a key, or removed from there. */
export async function resizeBlock(tx: Tx, view: string, key: string, by: number): Promise<void> {
  const block = await addToBlock(tx, view, key, by);
  if (!block) {
    await tx
      .insertInto("standing_blocks")
      .values({ view, start: FIRST, size: by, changes: 0 })
      .execute();
  } else if (block.size > MAX_BLOCK) {
    await split(tx, view, block.start, block.size);
  } else if (block.size < MIN_BLOCK && block.start !== FIRST) {
    await tx
      .deleteFrom("standing_blocks")
      .where("view", "=", view)
      .where("start", "=", block.start)
      .execute();
    await resizeBlock(tx, view, block.start, block.size);
  }
}
