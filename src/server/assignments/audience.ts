// Who gets an assignment: everyone, some members, or a subgroup.
import type { Reader, Tx } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { membersOf } from "../groups/members.ts";
import { assigneesOf, type AssignmentRow, type Order } from "./assignments.ts";

/** With neither field, everyone. */
export type Audience = Pick<Order, "members" | "subgroup">;

export const noSuchSubgroup = () =>
  new ApiError("subgroup-not-found", "This group has no such subgroup.");

/** Each of them once. */
export async function requireMembers(db: Reader, groupId: number, chosen: number[]) {
  const members = new Set((await membersOf(db, groupId)).map((member) => member.id));
  const stranger = chosen.find((playerId) => !members.has(playerId));
  if (stranger) throw new ApiError("player-not-found", `Player ${stranger} is not in this group.`);
  return [...new Set(chosen)];
}

async function membersOfSubgroup(db: Reader, groupId: number, id: number) {
  const rows = await db
    .selectFrom("subgroups")
    .leftJoin("subgroup_members", "subgroup_id", "id")
    .select("player_id")
    .where("id", "=", id)
    .where("subgroups.group_id", "=", groupId)
    .execute();
  if (rows.length === 0) throw noSuchSubgroup();
  return rows.flatMap(({ player_id }) => player_id ?? []);
}

/** Needs the group's lock. It takes the place of whoever had these assignments. */
export async function storeAudience(tx: Tx, groupId: number, ids: number[], audience: Audience) {
  const { members, subgroup } = audience;
  if (members && subgroup) {
    throw new ApiError("invalid-request", 'The body has "members" or "subgroup", not both.');
  }
  const chosen = subgroup
    ? await membersOfSubgroup(tx, groupId, subgroup)
    : members && (await requireMembers(tx, groupId, members));
  await tx
    .updateTable("assignments")
    .set({ for_everyone: Number(!chosen), subgroup_id: subgroup ?? null })
    .where("id", "in", ids)
    .execute();
  await tx.deleteFrom("assignees").where("assignment_id", "in", ids).execute();
  if (!chosen?.length) return;
  const pairs = tx
    .selectFrom(["assignments", "players"])
    .select(["assignments.id as assignment_id", "players.id as player_id"])
    .where("assignments.id", "in", ids)
    .where("players.id", "in", chosen);
  const adding = tx.insertInto("assignees").columns(["assignment_id", "player_id"]);
  await adding.expression(pairs).execute();
}

/** As an order would name it. */
export async function audienceOf(db: Reader, row: AssignmentRow): Promise<Audience> {
  if (row.subgroup_id) return { subgroup: row.subgroup_id };
  if (row.for_everyone) return {};
  const present = await assigneesOf(db, [row.id]).select("player_id").execute();
  return { members: present.map(({ player_id }) => player_id) };
}
