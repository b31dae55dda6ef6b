import { MAX_ID } from "../../contract/route.ts";
import type { TeamNews } from "../../contract/teams.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lockPlayers } from "../db/locks.ts";
import type { Schema } from "../db/schema.ts";
import { nextId } from "../db/ids.ts";

export async function addNews(tx: Tx, news: Omit<Schema["team_news"], "id" | "read">) {
  // So that a player's news appears in the order of its ids, by which it is marked as read.
  await lockPlayers(tx, news.player_id);
  const id = await nextId(tx, "news");
  await tx
    .insertInto("team_news")
    .values({ ...news, id, read: 0 })
    .execute();
}

const NEWS_PER_PAGE = 50;

/** The latest page, newest first. */
export async function newsFor(db: Reader, playerId: number, before = MAX_ID): Promise<TeamNews[]> {
  const rows = await db
    .selectFrom("team_news")
    .innerJoin("players", "players.id", "team_news.from_id")
    .select(["team_news.id", "kind", "amount", "level", "at", "read", "from_id", "name"])
    .where("player_id", "=", playerId)
    .where("team_news.id", "<", before)
    .orderBy("team_news.id", "desc")
    .limit(NEWS_PER_PAGE)
    .execute();
  return rows.map(({ from_id, name, read, ...news }) => ({
    ...news,
    from: { id: from_id, name },
    read: read === 1,
  }));
}

export async function* allNewsFor(db: Reader, playerId: number): AsyncGenerator<TeamNews> {
  let page = await newsFor(db, playerId);
  for (; page.length > 0; page = await newsFor(db, playerId, page.at(-1)!.id)) yield* page;
}

export async function markNewsRead(tx: Tx, playerId: number, upTo: number): Promise<void> {
  await tx
    .updateTable("team_news")
    .set({ read: 1 })
    .where("player_id", "=", playerId)
    .where("id", "<=", upTo)
    .where("read", "=", 0)
    .execute();
}
