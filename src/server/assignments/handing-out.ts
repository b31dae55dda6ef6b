// What a leader does: making an assignment and changing it.
import { randomBytes } from "node:crypto";
import { LIMITS } from "../../contract/constants.ts";
import { gamesBut } from "../arcade/class-games.ts";
import { requireOffered } from "../arcade/settings.ts";
import { addDays } from "../calendar.ts";
import type { Tx } from "../db/database.ts";
import { nextId } from "../db/ids.ts";
import { ApiError } from "../errors.ts";
import { asLeader, requireLeader } from "../groups/groups.ts";
import { membersOf } from "../groups/members.ts";
import type { Once } from "../http/receipts.ts";
import { countUse } from "../limits/rates.ts";
import { checkTitle } from "../players/credentials.ts";
import type { Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { announce } from "../topics/announce.ts";
import type { AssignmentRow, Order } from "./assignments.ts";
import { seatMembers } from "./seats.ts";
import { kindOrdered } from "./tasks.ts";

/** An assignment leaves the home page a week after it was due or, with no date, after 30 days. */
function datesOf({ calendar }: Services, due: string | null) {
  const today = calendar.today();
  if (due !== null && (due < today || due > addDays(today, 3660))) {
    throw new ApiError("due-invalid", `The due date must lie from ${today} to ten years ahead.`);
  }
  return { due, current_until: due ? addDays(due, 7) : addDays(today, 30) };
}

async function requireRoom(tx: Tx, groupId: number): Promise<void> {
  const all = tx.selectFrom("assignments").select("id").where("group_id", "=", groupId);
  const last = all.limit(1).offset(LIMITS.assignmentsPerGroup - 1);
  if (!(await last.executeTakeFirst())) return;
  const most = LIMITS.assignmentsPerGroup.toLocaleString("en");
  throw new ApiError("too-many-assignments", `A group keeps ${most} assignments. Delete some.`);
}

async function storeAssignees(tx: Tx, groupId: number, id: number, chosen: number[]) {
  const members = new Set((await membersOf(tx, groupId)).map((member) => member.id));
  const stranger = chosen.find((playerId) => !members.has(playerId));
  if (stranger) throw new ApiError("player-not-found", `Player ${stranger} is not in this group.`);
  const rows = [...new Set(chosen)].map((player_id) => ({ assignment_id: id, player_id }));
  await tx.insertInto("assignees").values(rows).execute();
}

export async function handOut(
  services: Services,
  groupId: number,
  leader: Player,
  order: Order,
  once: Once,
) {
  const leaderId = leader.id;
  const { hidden_games } = await requireLeader(services.db.read, groupId, leaderId);
  const heading = { title: checkTitle(order.title), ...datesOf(services, order.due ?? null) };
  await countUse(services, { assignmentsByPlayer: leaderId });
  const kind = kindOrdered(order);
  const { task, items } = await kind.make(services, leader, order);
  await requireOffered(services, kind.game, {});
  if (!gamesBut(hidden_games).includes(kind.game)) {
    throw new ApiError("game-not-offered", "This game is hidden from the class.");
  }

  async function store(tx: Tx) {
    await requireRoom(tx, groupId);
    const id = await nextId(tx, "assignments");
    await tx
      .insertInto("assignments")
      .values({
        id,
        group_id: groupId,
        ...heading,
        task: JSON.stringify(task),
        items,
        hints: Number(order.hints ?? true),
        for_everyone: Number(!order.members),
        salt: randomBytes(16).toString("base64url"),
        created_at: services.now(),
      })
      .execute();
    if (order.members) await storeAssignees(tx, groupId, id, order.members);
    await seatMembers(tx, id);
    announce(tx, `group-news:${groupId}`);
    return { id };
  }
  return asLeader(services, groupId, leaderId)(({ tx }) => once(tx, () => store(tx)));
}

export async function changeAssignment(
  services: Services,
  tx: Tx,
  row: AssignmentRow,
  { title = row.title, due = row.due }: Partial<Pick<AssignmentRow, "title" | "due">>,
): Promise<void> {
  await tx
    .updateTable("assignments")
    .set({ title: checkTitle(title), ...(due !== row.due && datesOf(services, due)) })
    .where("id", "=", row.id)
    .execute();
}
