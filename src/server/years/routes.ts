// The routes of the year's end.
import { asLeaderEvenIfArchived, refuseArchived } from "../groups/groups.ts";
import { onPupil } from "../groups/pupils.ts";
import { onceFor } from "../http/receipts.ts";
import { OK, type Router } from "../http/router.ts";
import { playerById } from "../players/players.ts";
import type { Services } from "../services.ts";
import { lockDestination, movePupils } from "./moving.ts";
import { startNewYear } from "./new-year.ts";

export function addYearRoutes(route: Router, services: Services): void {
  // A pupil can be fetched from an archived class, whose tables stay as they are.
  route("POST /api/pupils/:id/move", ({ player, params: { id }, body }) =>
    onPupil(services, asLeaderEvenIfArchived, player.id, id, async (act) => {
      const to = await lockDestination(act.tx, body.group, player.id);
      if (to.id !== act.group.id) await movePupils(services, act, to, [id]);
      return { ...OK, name: (await playerById(act.tx, id))!.name };
    }),
  );

  // A repeat finds the class archived, and must still get its reply.
  route("POST /api/groups/:id/new-year", (call) => {
    const { player, params, body } = call;
    const acting = asLeaderEvenIfArchived(services, params.id, player.id);
    return acting((act) =>
      onceFor(services, call)(act.tx, () => {
        refuseArchived(act.group);
        return startNewYear(services, act, player, body);
      }),
    );
  });
}
