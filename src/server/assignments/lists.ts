// Assignments as a group's page lists them.
import { sql } from "kysely";
import { gamesInBoth } from "../../contract/arcade.ts";
import type { ListedAssignment } from "../../contract/assignments.ts";
import type { Parsed } from "../../contract/routes.ts";
import { choicesOfClass } from "../arcade/class-games.ts";
import { readArcade } from "../arcade/settings.ts";
import type { Reader } from "../db/database.ts";
import { requireMember } from "../groups/groups.ts";
import type { Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { type AssignmentRow, HEADING, headingOf, openTo, rosterOf } from "./assignments.ts";
import { typesOf } from "./tasks.ts";

const PAGE = 10;

type Counted = Pick<AssignmentRow, "id" | "items">;

/** A task leaves a member's pages while its game is hidden from them. What they hand in still counts. */
export async function typesShownTo(services: Services, { classId }: Player) {
  const { games } = await readArcade(services);
  if (!classId) return typesOf(games);
  return typesOf(gamesInBoth(games, (await choicesOfClass(services.db.read, classId)).games));
}

const finishedIn = (db: Reader, ids: number[]) =>
  db
    .selectFrom("assignment_work")
    .where("assignment_id", "in", ids)
    .where("finished_at", "is not", null);

export async function ownFinishes(db: Reader, rows: Counted[], playerId: number) {
  const ids = rows.map(({ id }) => id);
  const own = finishedIn(db, ids)
    .select(["assignment_id", sql<string>`string_agg(cast(item as text), ',')`.as("items")])
    .where("player_id", "=", playerId)
    .groupBy("assignment_id");
  const finishes = ids.length > 0 ? await own.execute() : [];
  return (id: number) => {
    const items = finishes.find((one) => one.assignment_id === id)?.items.split(",") ?? [];
    return items.map(Number).sort((a, b) => a - b);
  };
}

async function finishersOf(db: Reader, rows: Counted[]) {
  const ids = rows.map(({ id }) => id);
  const roster = await rosterOf(db, ids);
  const counts = await finishedIn(db, ids)
    .select(({ fn }) => ["assignment_id", "player_id", fn.countAll<number>().as("count")])
    .groupBy(["assignment_id", "player_id"])
    .execute();
  const doneBy = new Map(counts.map((one) => [`${one.assignment_id} ${one.player_id}`, one.count]));
  return ({ id, items }: Counted) => {
    const own = roster.filter(({ assignmentId }) => assignmentId === id);
    const finishers = own.filter((member) => doneBy.get(`${id} ${member.id}`) === items);
    return { done: finishers.length, of: own.length };
  };
}

async function tallyFor(db: Reader, rows: Counted[], playerId: number) {
  const doneOf = await ownFinishes(db, rows, playerId);
  return ({ id, items }: Counted) => ({ done: doneOf(id).length, of: items });
}

export async function listOfGroup(
  services: Services,
  groupId: number,
  player: Player,
  { cursor, when }: Parsed<"GET /api/groups/:id/assignments", "query">,
) {
  const [db, today] = [services.db.read, services.calendar.today()];
  const { role, archived_at } = await requireMember(db, groupId, player.id);
  const leads = role === "leader";
  let all = openTo(db, player.id).where("assignments.group_id", "=", groupId);
  if (when || !leads) all = all.where("starts", "<=", today);
  if (!leads) all = all.where("type", "in", await typesShownTo(services, player));

  // A member may still catch up on what is overdue, while a leader has gone on to the next thing.
  const lastDay = leads ? sql`coalesce(due, current_until)` : sql`current_until`;
  const isPast = archived_at ? sql<boolean>`1 = 1` : sql<boolean>`${lastDay} < ${today}`;
  const counting = all.clearSelect().select(({ fn }) => fn.countAll<number>().as("past"));
  const { past } = await counting.where(isPast).executeTakeFirstOrThrow();

  if (when) all = all.where(when === "past" ? isPast : sql<boolean>`not (${isPast})`);
  if (cursor) {
    const start = sql`(select starts from assignments where id = ${cursor} and group_id = ${groupId})`;
    all = all.where(sql<boolean>`(starts, assignments.id) < (${start}, ${cursor})`);
  }
  const found = await all
    .select(HEADING)
    .orderBy("starts", "desc")
    .orderBy("assignments.id", "desc")
    .limit(PAGE + 1)
    .execute();
  const rows = found.slice(0, PAGE);
  if (rows.length === 0) return { assignments: [], next: null, past };
  const tally = await (leads ? finishersOf(db, rows) : tallyFor(db, rows, player.id));
  const assignments: ListedAssignment[] = rows.map((row) => ({ ...headingOf(row), ...tally(row) }));
  return { assignments, next: found.length > PAGE ? rows.at(-1)!.id : null, past };
}
