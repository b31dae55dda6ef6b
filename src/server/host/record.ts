import type { Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { pageOf } from "./paging.ts";

export function addRecordRoute(route: Router, { db }: Services): void {
  route("GET /api/host/record", async ({ query }) => {
    const { rows, next } = await pageOf(query.cursor, (from, most) =>
      db.read
        .selectFrom("deeds")
        .leftJoin("players as actor", "actor.id", "deeds.actor_id")
        .leftJoin("players as player", "player.id", "deeds.player_id")
        .selectAll("deeds")
        .select(["actor.name as actor_name", "player.name as player_name"])
        .where("deeds.id", "<=", from)
        .orderBy("deeds.id", "desc")
        .limit(most)
        .execute(),
    );
    const deeds = rows.map(({ actor_id, actor_name, player_id, player_name, ...deed }) => ({
      ...deed,
      actor: actor_id === null ? null : { id: actor_id, name: actor_name },
      player: { id: player_id, name: player_name },
    }));
    return { deeds, next };
  });
}
