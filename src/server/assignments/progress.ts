// The leader's table, and a look at one member's work.
import { addDays } from "../../contract/days.ts";
import type { ItemProgress, MemberProgress } from "../../contract/assignments.ts";
import { type Calendar, MINUTE, SECOND } from "../calendar.ts";
import type { Reader } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { type AssignmentRow, rosterOf } from "./assignments.ts";
import { placementsIn } from "./dealing.ts";
import { levelsIn } from "./levels.ts";
import { kindOf, storedTaskOf } from "./tasks.ts";
import { type Work, workOn } from "./work.ts";

const STUCK_AFTER = 3 * MINUTE;
/** What is open is sent every 15 seconds. One message may go missing. */
const PRESENT_FOR = 40 * SECOND;

type Summary = Omit<Work, "assignment_id" | "recording" | "tally" | "level" | "review">;
type Timed = Pick<Work, "item" | "idle_ms" | "heard_at" | "finished_at">;

function stateOf(
  isWhole: boolean,
  latest: Timed | undefined,
  now: number,
): MemberProgress["state"] {
  if (!latest) return "waiting";
  if (isWhole) return "finished";
  if (now - latest.heard_at > PRESENT_FOR) return "begun";
  return latest.finished_at === null && latest.idle_ms >= STUCK_AFTER ? "stuck" : "playing";
}

/** Where one member stands in an assignment of so many items. */
export function standingOf(items: number, work: Timed[], now: number) {
  const byRecency = [...work].sort((a, b) => b.heard_at - a.heard_at);
  // A finish and the next puzzle's start may arrive in one sync, and in either order.
  const open = byRecency.filter(({ finished_at }) => finished_at === null);
  const latest = open[0] && now - open[0].heard_at <= PRESENT_FOR ? open[0] : byRecency[0];
  const done = work.length - open.length;
  const state = stateOf(done === items, latest, now);
  const finishedAt = state === "finished" ? Math.max(...work.map((one) => one.finished_at!)) : null;
  return { done, state, current: latest?.item ?? null, finishedAt };
}

/** Tells of a finish whether it came after the day that was due. */
export function isLate(calendar: Calendar, { due }: Pick<AssignmentRow, "due">) {
  const tooLate = due ? calendar.startOf(addDays(due, 1)) : Infinity;
  return (finishedAt: number | null) => (finishedAt ?? 0) >= tooLate;
}

/** The level that each was dealt, or else would be now. */
async function levelsFor(db: Reader, row: AssignmentRow, members: { id: number }[]) {
  const levels = await placementsIn(db, row.id);
  const waiting = members.map(({ id }) => id).filter((id) => !levels.has(id));
  for (const { id, level } of await levelsIn(db, row.group_id, waiting)) levels.set(id, level);
  return levels;
}

export async function readProgress(
  { db, calendar, now }: Services,
  row: AssignmentRow,
): Promise<MemberProgress[]> {
  const members = await rosterOf(db.read, [row.id]);
  const all = await db.read
    .selectFrom("assignment_work")
    .select(["player_id", "item", "right_cells", "hints", "slips", "ms", "idle_ms", "score"])
    .select(["heard_at", "finished_at"])
    .where("assignment_id", "=", row.id)
    .orderBy("player_id")
    .orderBy("item")
    .execute();
  const workOf = new Map(members.map(({ id }) => [id, [] as Summary[]]));
  for (const work of all) workOf.get(work.player_id)?.push(work);

  const task = storedTaskOf(row);
  const levels = "byLevel" in task ? await levelsFor(db.read, row, members) : undefined;
  function describe(work: Summary): ItemProgress {
    const { item: index, ms, hints, slips, score, finished_at: finishedAt } = work;
    const of = kindOf(task).blanks(task, levels?.get(work.player_id) ?? null, index);
    const right = finishedAt === null ? work.right_cells : of;
    return { index, ms, hints, slips, score, finishedAt, right, blanks: of };
  }

  const late = isLate(calendar, row);
  return members.map(({ id, name, moved }) => {
    const work = workOf.get(id)!;
    const standing = standingOf(row.items, work, now());
    const sum = (part: "ms" | "hints" | "slips") => work.reduce((all, one) => all + one[part], 0);
    return {
      id,
      name,
      ...standing,
      ms: sum("ms"),
      hints: sum("hints"),
      slips: sum("slips"),
      late: late(standing.finishedAt),
      moved,
      level: levels?.get(id) ?? null,
      items: work.map(describe),
    };
  });
}

/** Of a member's saved games, a leader reaches only the one that belongs to this item. */
export async function readWork(db: Reader, row: AssignmentRow, playerId: number, index: number) {
  if (!(await rosterOf(db, [row.id])).some(({ id }) => id === playerId)) {
    throw new ApiError("player-not-found", "This assignment was not handed to such a member.");
  }
  const task = storedTaskOf(row);
  const work = await workOn(db, { assignment_id: row.id, player_id: playerId, item: index });
  const level = (await placementsIn(db, row.id)).get(playerId) ?? null;
  const holder = { salt: row.salt, playerId, level };
  const shown = index < row.items && (await kindOf(task).playback(db, task, holder, work));
  return { sudoku: null, run: null, ...shown };
}
