// To find a rank by counting everyone ahead takes longer the lower a player stands. So each view's
// sorted standings are cut into blocks of up to 512, and `standing_blocks` keeps each block's first
// key and how many standings it holds. With blocks of 400, 380 and 450, the 12th player of the
// third has rank 400 + 380 + 12: two sizes are added up, and only eleven rows are counted.
// A block that grows too large is halved, and one that gets too small joins the one before it.
import { type Expression, sql } from "kysely";
import type { Tx } from "../db/database.ts";
import { preparedFirst } from "../db/prepared.ts";
import type { Schema } from "../db/schema.ts";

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
    .values({ view, start: middle.key, size: size - half })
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
async function resizeBlock(tx: Tx, view: string, key: string, by: number): Promise<void> {
  const block = await addToBlock(tx, view, key, by);
  if (!block) {
    await tx.insertInto("standing_blocks").values({ view, start: FIRST, size: by }).execute();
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

/** A standing's key before and after. It has none before it is added, or after it is removed. */
export interface Move {
  view: string;
  from?: string;
  to?: string;
}

/** Counts moves that have just been made, under their boards' locks, with at most one a view. */
export async function countMoves(tx: Tx, moves: Move[]): Promise<void> {
  if (moves.length === 0) return;
  const steps = moves.flatMap(({ view, from, to }) => [
    ...(from ? [sql`(${view}, ${from}, -1)`] : []),
    ...(to ? [sql`(${view}, ${to}, 1)`] : []),
  ]);
  // One statement for all views, as other writes to the board wait for each.
  const { rows: blocks } = await sql<Schema["standing_blocks"]>`
    with steps (view, key, step) as (values ${sql.join(steps)})
    update standing_blocks set size = size + growth
    from (
      select view as of_view, ${startOfBlock(sql.ref("steps.view"), sql.ref("steps.key"))} as at,
        sum(step) as growth
      from steps group by 1, 2
    ) as grown
    where view = of_view and start = at
    returning view, start, size`.execute(tx);

  for (const { view, start, size } of blocks) {
    const unfit = size > MAX_BLOCK || (size < MIN_BLOCK && start !== FIRST);
    if (unfit) await resizeBlock(tx, view, start, 0);
  }
  const counted = new Set(blocks.map(({ view }) => view));
  for (const { view } of moves) if (!counted.has(view)) await resizeBlock(tx, view, FIRST, 1);
}
