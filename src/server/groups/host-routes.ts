import { MAX_ID } from "../../contract/route.ts";
import { ApiError } from "../errors.ts";
import { OK, type Router } from "../http/router.ts";
import { accountByEmailOrName } from "../players/players.ts";
import type { Services } from "../services.ts";
import { archiveOf, asHost, faceOf } from "./groups.ts";
import { addMember, changeRole, membersOf } from "./members.ts";
import type { Accounts } from "./pupil-routes.ts";
import { deleteGroup } from "./pupils.ts";

const PAGE = 50;

export function addHostedGroupRoutes(route: Router, services: Services, accounts: Accounts) {
  const { deletePlayer: remove, beforeLeaving } = accounts;
  const { db, now } = services;

  route("GET /api/host/groups", async ({ query: { cursor = MAX_ID } }) => {
    const rows = await db.read
      .selectFrom("groups")
      .selectAll()
      .where("id", "<=", cursor)
      .orderBy("id", "desc")
      .limit(PAGE + 1)
      .execute();
    const groups = [];
    for (const row of rows.slice(0, PAGE)) {
      const members = await membersOf(db.read, row.id);
      groups.push({
        ...faceOf(row),
        archived: archiveOf(row, now()),
        size: members.length,
        pupils: members.filter(({ pupil }) => pupil).length,
        leaders: members.flatMap(({ id, name, role }) => (role === "leader" ? { id, name } : [])),
      });
    }
    return { groups, next: rows[PAGE]?.id ?? null };
  });

  route("POST /api/host/groups/:id/leaders", async ({ player, params, body }) => {
    const acting = asHost(services, params.id, player.id);
    await acting(async (act) => {
      const account = await accountByEmailOrName(act.tx, body.account);
      if (!account) throw new ApiError("player-not-found", "No account has this name or email.");
      await addMember(act.tx, params.id, account.id, now());
      await changeRole(act, account.id, "leader", beforeLeaving);
    });
    return OK;
  });

  route("DELETE /api/host/groups/:id", async ({ player, params }) => {
    await deleteGroup(asHost(services, params.id, player.id), remove);
    return OK;
  });
}
