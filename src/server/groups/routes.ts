import { playerLock } from "../db/locks.ts";
import { onceFor } from "../http/receipts.ts";
import { OK, type Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { idIn } from "../topics/announce.ts";
import { guessCode, lockedGroupByCode, unknownCode } from "./codes.ts";
import { describeDevices, forgetDevice } from "./devices.ts";
import {
  archiveOf,
  asLeader,
  asLeaderEvenIfArchived,
  faceOf,
  groupLock,
  groupsOf,
  membershipOf,
  requireLeader,
  requireMember,
} from "./groups.ts";
import { addHostedGroupRoutes } from "./host-routes.ts";
import { addMember, changeRole, removeMember } from "./members.ts";
import { type Accounts, addPupilRoutes } from "./pupil-routes.ts";
import { deleteGroup } from "./pupils.ts";
import {
  changeGroup,
  createGroup,
  describeGroup,
  replaceCode,
  requireCreator,
} from "./settings.ts";
import { addPupilSignIn } from "./sign-in.ts";

export function addGroupRoutes(
  route: Router,
  services: Services,
  accounts: Accounts,
  hideStandings: (groupId: number) => Promise<void>,
): void {
  const { db, now } = services;
  const leading = (call: { player: { id: number }; params: { id: number } }) =>
    asLeader(services, call.params.id, call.player.id);

  // A leader has handed something out or chosen a daily; someone has finished the group's own.
  for (const kind of ["group-news", "league"]) {
    services.topics.allow(kind, async (name, viewerId = 0) =>
      Boolean(await membershipOf(db.read, idIn(name), viewerId)),
    );
  }

  addPupilRoutes(route, services, accounts);
  addPupilSignIn(route, services);
  addHostedGroupRoutes(route, services, accounts);

  route("GET /api/groups", async ({ player }) => {
    const rows = await groupsOf(db.read, player.id).orderBy("id").execute();
    return {
      groups: rows.map((row) => ({
        ...faceOf(row),
        role: row.role,
        rankings: row.rankings === 1,
        archived: archiveOf(row, now()),
      })),
    };
  });

  route("POST /api/groups", async (call) => {
    const { player, body } = call;
    await requireCreator(services, player);
    const once = onceFor(services, call);
    return db.writeFor(player.id, (tx) => once(tx, () => createGroup(tx, player.id, body, now())));
  });

  route("POST /api/groups/join", async (call) => {
    await guessCode(services, call);
    return db.writeFor(call.player.id, async (tx) => {
      const group = await lockedGroupByCode(tx, call.body.code, now());
      if (group?.admits) await addMember(tx, group.id, call.player.id, now());
      if (!group || !(await membershipOf(tx, group.id, call.player.id))) throw unknownCode();
      return { id: group.id };
    });
  });

  route("GET /api/groups/:id", async ({ player, params }) =>
    describeGroup(db.read, await requireMember(db.read, params.id, player.id), now()),
  );

  route("PATCH /api/groups/:id", async (call) => {
    const group = await leading(call)(async (act) => {
      await changeGroup(act, call.body);
      return describeGroup(
        act.tx,
        await requireMember(act.tx, act.group.id, call.player.id),
        now(),
      );
    });
    if (!group.rankings || !group.sharedResults) await hideStandings(group.id);
    return group;
  });

  route("DELETE /api/groups/:id", async ({ player, params }) => {
    await deleteGroup(
      asLeaderEvenIfArchived(services, params.id, player.id),
      accounts.deletePlayer,
    );
    return OK;
  });

  route("POST /api/groups/:id/code", (call) =>
    leading(call)((act) => onceFor(services, call)(act.tx, () => replaceCode(act))),
  );

  route("GET /api/groups/:id/devices", async ({ player, params }) => {
    await requireLeader(db.read, params.id, player.id);
    return { devices: await describeDevices(db.read, params.id) };
  });

  route("DELETE /api/groups/:id/devices", async (call) => {
    await leading(call)((act) => forgetDevice(act, call.body.deviceId));
    return OK;
  });

  route("PUT /api/groups/:id/role", async (call) => {
    const { playerId, role } = call.body;
    await leading(call)((act) => changeRole(act, playerId, role, accounts.beforeLeaving));
    return OK;
  });

  route("DELETE /api/groups/:id/members", async (call) => {
    const [{ id }, { playerId }] = [call.params, call.body];
    if (playerId === call.player.id) {
      await db.writeUnder([groupLock(id), playerLock(playerId)], async (tx) => {
        await requireMember(tx, id, playerId);
        await accounts.beforeLeaving(tx, id, playerId, now());
        await removeMember(tx, id, playerId);
      });
    } else {
      await leading(call)(async ({ tx, note }) => {
        await accounts.beforeLeaving(tx, id, playerId, now());
        await removeMember(tx, id, playerId);
        await note("remove-member", playerId);
      });
    }
    return OK;
  });
}
