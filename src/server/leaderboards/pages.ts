import { sql } from "kysely";
import type { Entry, Leaderboard } from "../../contract/leaderboards.ts";
import type { Reader } from "../db/database.ts";
import { countAhead, countAll } from "./blocks.ts";

export type Page = Pick<Leaderboard, "entries" | "me" | "next" | "total">;

export interface PageRequest {
  view: string;
  size: number;
  cursor?: string;
  viewerId?: number;
}

interface Row {
  key: string;
  entry: string;
}

const ranked = (entry: string, rank: number): Entry => ({ rank, ...JSON.parse(entry) });

/** `rows` may run past the page, which shows that there is a next one. */
function cut(rows: Row[], size: number, ahead: number) {
  return {
    entries: rows.slice(0, size).map(({ entry }, index) => ranked(entry, ahead + index + 1)),
    next: rows.length > size ? rows[size - 1]!.key : null,
  };
}

/** A player's entry on a view, and how many are on it. */
export async function placeOn(db: Reader, view: string, playerId = 0) {
  const { rows } = await sql<{ total: number; entry: string | null; ahead: number }>`
    select ${countAll(view)} as total, mine.entry,
      ${countAhead(view, sql.ref<string>("mine.key"))} as ahead
    from (select 1) as one
    left join standings as mine on mine.player_id = ${playerId} and mine.view = ${view}
  `.execute(db);
  const { total, entry, ahead } = rows[0]!;
  return { total, me: entry === null ? null : ranked(entry, ahead + 1) };
}

export async function readPage(db: Reader, request: PageRequest): Promise<Page> {
  const { view, size, cursor, viewerId } = request;
  const rows = await db
    .selectFrom("standings")
    .select(["key", "entry"])
    .where("view", "=", view)
    .where("key", ">", cursor ?? "")
    .orderBy("key")
    .limit(size + 1)
    .execute();
  const { ahead } =
    cursor && rows[0]
      ? await db.selectNoFrom(countAhead(view, rows[0].key).as("ahead")).executeTakeFirstOrThrow()
      : { ahead: 0 };
  return { ...cut(rows, size, ahead), ...(await placeOn(db, view, viewerId)) };
}

/** The standings of a few players, best first. */
export async function standingsOf(db: Reader, view: string, playerIds: number[]) {
  if (playerIds.length === 0) return [];
  const rows = await db
    .selectFrom("standings")
    .select(["player_id", "key", "entry"])
    .where("view", "=", view)
    .where("player_id", "in", playerIds)
    .execute();
  // Sorted here, or the database would walk the whole view to get them in order.
  return rows.sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** A page of a few players, ranked among themselves. */
export async function readPageOf(db: Reader, request: PageRequest, ids: number[]): Promise<Page> {
  const { view, size, cursor = "", viewerId } = request;
  const all = await standingsOf(db, view, ids);
  const rest = all.filter(({ key }) => key > cursor);
  const mine = all.findIndex(({ player_id }) => player_id === viewerId);
  return {
    ...cut(rest, size, all.length - rest.length),
    me: mine < 0 ? null : ranked(all[mine]!.entry, mine + 1),
    total: all.length,
  };
}
