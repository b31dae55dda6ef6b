// The routes with which a leader plans: the schedule, plans, levels and subgroups.
import { asLeader, requireLeader } from "../groups/groups.ts";
import { onceFor } from "../http/receipts.ts";
import { OK, type Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { fixLevel, levelsIn } from "./levels.ts";
import { dropWeeks, moveWeek, readSchedule, startPlan } from "./plans.ts";
import { changeSubgroup, createSubgroup, onSubgroup, subgroupsOf } from "./subgroups.ts";

export function addPlanningRoutes(route: Router, services: Services): void {
  const { db } = services;

  route("GET /api/groups/:id/schedule", ({ player, params }) =>
    readSchedule(services, params.id, player.id),
  );

  route("POST /api/groups/:id/plans", ({ player, params, body }) =>
    startPlan(services, params.id, player, body),
  );

  route("PUT /api/plans/:id/week", async ({ player, params, body }) => {
    await moveWeek(services, params.id, player.id, body);
    return OK;
  });

  route("DELETE /api/plans/:id", async ({ player, params, body }) => {
    await dropWeeks(services, params.id, player.id, body.week);
    return OK;
  });

  route("GET /api/groups/:id/levels", async ({ player, params: { id } }) => {
    await requireLeader(db.read, id, player.id);
    return { members: await levelsIn(db.read, id), subgroups: await subgroupsOf(db.read, id) };
  });

  route("PUT /api/groups/:id/levels", async ({ player, params, body }) => {
    const acting = asLeader(services, params.id, player.id);
    await acting((act) => fixLevel(act, body.playerId, body.level));
    return OK;
  });

  route("POST /api/groups/:id/subgroups", (call) => {
    const [acting, once] = [
      asLeader(services, call.params.id, call.player.id),
      onceFor(services, call),
    ];
    return acting(({ tx, group }) => once(tx, () => createSubgroup(tx, group.id, call.body)));
  });

  route("PATCH /api/subgroups/:id", async ({ player, params: { id }, body }) => {
    await onSubgroup(services, id, player.id, (act) => changeSubgroup(services, act, id, body));
    return OK;
  });

  route("DELETE /api/subgroups/:id", async ({ player, params: { id } }) => {
    await onSubgroup(services, id, player.id, ({ tx }) =>
      tx.deleteFrom("subgroups").where("id", "=", id).execute(),
    );
    return OK;
  });
}
