// Some of a group's members under a name. No reply to a member mentions one.
import { LIMITS } from "../../contract/constants.ts";
import type { Parsed } from "../../contract/routes.ts";
import type { Subgroup } from "../../contract/years.ts";
import type { Reader, Tx } from "../db/database.ts";
import { nextId } from "../db/ids.ts";
import { ApiError } from "../errors.ts";
import { type Act, asLeader, membershipOf } from "../groups/groups.ts";
import { checkGroupName } from "../groups/settings.ts";
import { nameKey } from "../players/credentials.ts";
import type { Services } from "../services.ts";
import { noSuchSubgroup, requireMembers, storeAudience } from "./audience.ts";

export async function subgroupsOf(db: Reader, groupId: number): Promise<Subgroup[]> {
  const all = db.selectFrom("subgroups").select(["id", "name", "level"]);
  const rows = await all.where("group_id", "=", groupId).orderBy("id").execute();
  const members = await db
    .selectFrom("subgroup_members")
    .select(["subgroup_id", "player_id"])
    .where("group_id", "=", groupId)
    .orderBy("player_id")
    .execute();
  return rows.map((row) => ({
    ...row,
    members: members.filter((one) => one.subgroup_id === row.id).map((one) => one.player_id),
  }));
}

function checkFree(typed: string, others: Subgroup[]): string {
  const name = checkGroupName(typed);
  if (!others.some((other) => nameKey(other.name) === nameKey(name))) return name;
  throw new ApiError("name-taken", "Another subgroup has this name.");
}

async function storeMembers(tx: Tx, group_id: number, subgroup_id: number, chosen: number[]) {
  const members = await requireMembers(tx, group_id, chosen);
  await tx.deleteFrom("subgroup_members").where("subgroup_id", "=", subgroup_id).execute();
  const rows = members.map((player_id) => ({ subgroup_id, group_id, player_id }));
  if (rows.length > 0) await tx.insertInto("subgroup_members").values(rows).execute();
}

/** Needs the group's lock. */
export async function createSubgroup(
  tx: Tx,
  group_id: number,
  { name, members, level = null }: Parsed<"POST /api/groups/:id/subgroups", "body">,
) {
  const others = await subgroupsOf(tx, group_id);
  if (others.length >= LIMITS.subgroups) {
    throw new ApiError("too-many-subgroups", `A group has ${LIMITS.subgroups} subgroups at most.`);
  }
  const id = await nextId(tx, "subgroups");
  const row = { id, group_id, name: checkFree(name, others), level };
  await tx.insertInto("subgroups").values(row).execute();
  await storeMembers(tx, group_id, id, members);
  return { id };
}

/** To anyone but its group's leaders, a subgroup does not exist. */
export async function onSubgroup(
  services: Services,
  id: number,
  leaderId: number,
  work: (act: Act) => Promise<unknown>,
): Promise<void> {
  const { read } = services.db;
  const all = read.selectFrom("subgroups").select("group_id");
  const groupId = (await all.where("id", "=", id).executeTakeFirst())?.group_id;
  if (!groupId || (await membershipOf(read, groupId, leaderId))?.role !== "leader") {
    throw noSuchSubgroup();
  }
  await asLeader(services, groupId, leaderId)(work);
}

export async function changeSubgroup(
  { calendar }: Services,
  { tx, group }: Act,
  id: number,
  to: Parsed<"PATCH /api/subgroups/:id", "body">,
): Promise<void> {
  const all = await subgroupsOf(tx, group.id);
  const before = all.find((one) => one.id === id);
  if (!before) throw noSuchSubgroup();
  const { name = before.name, level = before.level, members } = to;
  const others = all.filter((one) => one !== before);
  const changes = { name: checkFree(name, others), level };
  await tx.updateTable("subgroups").set(changes).where("id", "=", id).execute();
  if (!members) return;

  await storeMembers(tx, group.id, id, members);
  const its = tx.selectFrom("assignments").select("id").where("subgroup_id", "=", id);
  const toCome = (await its.where("starts", ">", calendar.today()).execute()).map((row) => row.id);
  if (toCome.length > 0) await storeAudience(tx, group.id, toCome, { subgroup: id });
}
