// What a leader does: making an assignment, copying it and changing it.
import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Recipe } from "../../contract/assignments.ts";
import { LIMITS } from "../../contract/constants.ts";
import type { Parsed } from "../../contract/routes.ts";
import { gamesBut } from "../arcade/class-games.ts";
import { requireOffered } from "../arcade/settings.ts";
import type { Tx } from "../db/database.ts";
import { nextId } from "../db/ids.ts";
import { ApiError } from "../errors.ts";
import { asLeader, refuseArchived, requireLeader } from "../groups/groups.ts";
import type { Once } from "../http/receipts.ts";
import { countUse } from "../limits/rates.ts";
import { checkTitle } from "../players/credentials.ts";
import type { Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { announce } from "../topics/announce.ts";
import { type AssignmentRow, type Order, recipeOf, requireLed } from "./assignments.ts";
import { type Audience, audienceOf, storeAudience } from "./audience.ts";
import { checkStart, type Dates, datesOf, endOfWeek, shifted, WEEK } from "./dates.ts";
import { seatMembers, withPuzzles } from "./dealing.ts";
import { kindOf, kindOrdered, storedTaskOf } from "./tasks.ts";

type Content = Pick<AssignmentRow, "type" | "task" | "items" | "hints" | "recipe" | "salt">;
export type Draft = Content & Dates & { title: string };

const newSalt = () => randomBytes(16).toString("base64url");

/** Before any puzzle is made, so that a refusal is quick. */
export async function admitOrder(
  services: Services,
  groupId: number,
  leaderId: number,
  kinds: Pick<ReturnType<typeof kindOf>, "game">[],
): Promise<void> {
  const group = refuseArchived(await requireLeader(services.db.read, groupId, leaderId));
  await countUse(services, { assignmentsByPlayer: leaderId });
  for (const game of new Set(kinds.map((kind) => kind.game))) {
    await requireOffered(services, game, {});
    if (!gamesBut(group.hidden_games).includes(game)) {
      throw new ApiError("game-not-offered", "This game is hidden from the class.");
    }
  }
}

/** With `later`, the puzzles are made when someone first needs them, so that a year is planned at once. */
export async function contentOf(
  services: Services,
  leader: Player,
  recipe: Recipe,
  later = false,
): Promise<Content> {
  const { task, items } = await kindOrdered(recipe).make(services, leader, recipe, later);
  return {
    type: task.type,
    task: JSON.stringify(task),
    items,
    hints: Number(recipe.hints ?? true),
    recipe: JSON.stringify(recipe),
    salt: newSalt(),
  };
}

async function requireRoom(tx: Tx, groupId: number, more: number): Promise<void> {
  const all = tx.selectFrom("assignments").select("id").where("group_id", "=", groupId);
  const last = all.limit(1).offset(LIMITS.assignmentsPerGroup - more);
  if (!(await last.executeTakeFirst())) return;
  const most = LIMITS.assignmentsPerGroup.toLocaleString("en");
  throw new ApiError("too-many-assignments", `A group keeps ${most} assignments. Delete some.`);
}

/** Each week's drafts, under the group's lock. Gives the id of the first, and of the plan if one is named. */
export async function storeWeeks(
  { now }: Services,
  tx: Tx,
  group_id: number,
  weeks: Draft[][],
  audience: Audience,
  plan?: { name: string; digest: string | null },
) {
  const drafts = weeks.flatMap((some, at) => some.map((draft) => ({ ...draft, week: at + 1 })));
  await requireRoom(tx, group_id, drafts.length);
  const plan_id = plan ? await nextId(tx, "plans") : null;
  if (plan) {
    const row = { ...plan, id: plan_id!, group_id, weeks: weeks.length };
    await tx.insertInto("plans").values(row).execute();
  }
  const first = await nextId(tx, "assignments", drafts.length);
  const common = { group_id, plan_id, for_everyone: 1, created_at: now() };
  const rows = drafts.map((draft, at) => ({ ...draft, ...common, id: first + at }));
  await tx.insertInto("assignments").values(rows).execute();
  const ids = rows.map(({ id }) => id);
  await storeAudience(tx, group_id, ids, audience);
  await seatMembers(tx, first);
  announce(tx, `group-news:${group_id}`);
  return { id: first, planId: plan_id };
}

function partsOf(services: Services, order: Order) {
  const { title, starts: asked, due = null, weeks = 1, members, subgroup, ...recipe } = order;
  const starts = checkStart(services, asked);
  const dates = datesOf(services, starts, due ?? (weeks > 1 ? endOfWeek(starts) : null));
  return { title: checkTitle(title), dates, weeks, audience: { members, subgroup }, recipe };
}

export async function handOut(
  services: Services,
  groupId: number,
  leader: Player,
  order: Order,
  once: Once,
) {
  await requireLeader(services.db.read, groupId, leader.id);
  const { title, dates, weeks: count, audience, recipe } = partsOf(services, order);
  if (count > 1 && Array.isArray(recipe.puzzles)) {
    throw new ApiError("invalid-request", "Your own puzzles cannot be new each week.");
  }
  await admitOrder(services, groupId, leader.id, [kindOrdered(recipe)]);
  const weeks: Draft[][] = [];
  for (let week = 0; week < count; week++) {
    const content = await contentOf(services, leader, recipe, week > 0);
    weeks.push([{ title, ...shifted(dates, week * WEEK), ...content }]);
  }
  const plan = count > 1 ? { name: title, digest: null } : undefined;
  const acting = asLeader(services, groupId, leader.id);
  const { id } = await acting(({ tx }) =>
    once(tx, () => storeWeeks(services, tx, groupId, weeks, audience, plan)),
  );
  return { id };
}

/** The same task for other people, or for another time. */
async function sameContent(services: Services, source: AssignmentRow): Promise<Content> {
  const row = await withPuzzles(services, source);
  const task = storedTaskOf(row);
  const unseated = task.type === "sudoku" && task.disguised ? { ...task, seats: [] } : task;
  const { type, items, hints, recipe } = row;
  return { type, items, hints, recipe, task: JSON.stringify(unseated), salt: newSalt() };
}

export async function copyAssignment(
  services: Services,
  id: number,
  leader: Player,
  { group, starts, due = null, fresh }: Parsed<"POST /api/assignments/:id/copy", "body">,
  once: Once,
) {
  const source = await requireLed(services, id, leader.id);
  await admitOrder(services, group, leader.id, [kindOf(source)]);
  const dates = datesOf(services, checkStart(services, starts), due);
  const recipe = fresh && recipeOf(source);
  const content = await (recipe
    ? contentOf(services, leader, recipe)
    : sameContent(services, source));
  const weeks = [[{ title: source.title, ...dates, ...content }]];
  const acting = asLeader(services, group, leader.id);
  const copy = await acting(({ tx }) =>
    once(tx, async () => {
      const audience = group === source.group_id ? await audienceOf(tx, source) : {};
      return storeWeeks(services, tx, group, weeks, audience);
    }),
  );
  return { id: copy.id };
}

/** Once it has started, it may be on a tablet that is offline. */
export function refuseStarted({ calendar }: Services, { starts }: Pick<AssignmentRow, "starts">) {
  if (starts > calendar.today()) return;
  throw new ApiError(
    "assignment-started",
    "It has started, so only its title and due date change.",
  );
}

/** Puzzles that were ordered just so stay, as they may have been printed. */
export async function replaceAssignment(
  services: Services,
  id: number,
  leader: Player,
  order: Order,
): Promise<void> {
  const before = await requireLed(services, id, leader.id);
  const { title, dates, audience, recipe } = partsOf(services, order);
  await admitOrder(services, before.group_id, leader.id, [kindOrdered(recipe)]);
  refuseStarted(services, before);
  const { hints = true } = recipe;
  const isSame = isDeepStrictEqual({ ...recipeOf(before), hints }, { ...recipe, hints });
  const content = isSame
    ? { hints: Number(hints), recipe: JSON.stringify(recipe) }
    : await contentOf(services, leader, recipe);

  const acting = asLeader(services, before.group_id, leader.id);
  await acting(async ({ tx, group }) => {
    refuseStarted(services, await requireLed(services, id, leader.id, tx));
    const changes = { title, ...dates, ...content };
    await tx.updateTable("assignments").set(changes).where("id", "=", id).execute();
    for (const table of isSame ? [] : (["placements", "assignment_work"] as const)) {
      await tx.deleteFrom(table).where("assignment_id", "=", id).execute();
    }
    await storeAudience(tx, group.id, [id], audience);
    announce(tx, `group-news:${group.id}`);
  });
}

export async function changeAssignment(
  services: Services,
  tx: Tx,
  row: AssignmentRow,
  { title = row.title, due = row.due }: Partial<Pick<AssignmentRow, "title" | "due">>,
): Promise<void> {
  await tx
    .updateTable("assignments")
    .set({ title: checkTitle(title), ...(due !== row.due && datesOf(services, row.starts, due)) })
    .where("id", "=", row.id)
    .execute();
}
