// An assignment's row, and who may come near it.
import { type ExpressionBuilder, sql } from "kysely";
import type { Parsed } from "../../contract/routes.ts";
import type { Reader } from "../db/database.ts";
import type { Schema } from "../db/schema.ts";
import { ApiError } from "../errors.ts";
import { requireLeader } from "../groups/groups.ts";

export type AssignmentRow = Schema["assignments"];
export type Order = Parsed<"POST /api/groups/:id/assignments", "body">;

/** Someone who has an assignment, with its secret. */
export interface Holder {
  salt: string;
  playerId: number;
}

/** Whether an assignment was handed to the member in the same row. */
export const isHandedTo = ({
  or,
  exists,
  selectFrom,
}: ExpressionBuilder<Schema, "assignments" | "group_members">) =>
  or([
    sql<boolean>`(for_everyone = 1 and role = 'member')`,
    exists(
      selectFrom("assignees")
        .select("assignment_id")
        .whereRef("assignment_id", "=", "assignments.id")
        .whereRef("assignees.player_id", "=", "group_members.player_id"),
    ),
  ]);

/** Each assignment of a player's groups, whether or not it was handed to them. */
export function inGroupsOf(db: Reader, playerId: number) {
  return db
    .selectFrom("group_members")
    .innerJoin("assignments", "assignments.group_id", "group_members.group_id")
    .where("group_members.player_id", "=", playerId)
    .selectAll("assignments")
    .select("role");
}

/** A leader may open any, to try it out. */
export function openTo(db: Reader, playerId: number) {
  return inGroupsOf(db, playerId).where((eb) => eb.or([eb("role", "=", "leader"), isHandedTo(eb)]));
}

export const findAssignment = (db: Reader, id: number, playerId: number) =>
  openTo(db, playerId).where("assignments.id", "=", id).executeTakeFirst();

export type OwnAssignment = NonNullable<Awaited<ReturnType<typeof findAssignment>>>;

export async function requireAssignment(db: Reader, id: number, playerId: number) {
  const row = await findAssignment(db, id, playerId);
  if (!row) throw new ApiError("assignment-not-found", "You have no such assignment.");
  return row;
}

export async function requireLed(db: Reader, id: number, playerId: number) {
  const row = await requireAssignment(db, id, playerId);
  await requireLeader(db, row.group_id, playerId);
  return row;
}

/** The present members who were handed any of these assignments. */
export function assigneesOf(db: Reader, ids: number[]) {
  return db
    .selectFrom("assignments")
    .innerJoin("group_members", "group_members.group_id", "assignments.group_id")
    .where("assignments.id", "in", ids)
    .where(isHandedTo);
}
