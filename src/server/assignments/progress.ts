// The leader's table, and a look at one member's work.
import type { ItemProgress, MemberProgress } from "../../contract/assignments.ts";
import { MINUTE, SECOND } from "../calendar.ts";
import type { Reader } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { type AssignmentRow, rosterOf } from "./assignments.ts";
import { placementsIn } from "./dealing.ts";
import { levelsIn } from "./levels.ts";
import { kindOf, storedTaskOf } from "./tasks.ts";
import { type Work, workOn } from "./work.ts";

const STUCK_AFTER = 3 * MINUTE;
/** An open puzzle is sent every 15 seconds. One message may go missing. */
const PRESENT_FOR = 40 * SECOND;

type Summary = Omit<Work, "assignment_id" | "recording" | "tally" | "level">;

function stateOf(items: number, work: Summary[], latest: Summary | undefined, now: number) {
  if (!latest) return "waiting";
  if (work.filter(({ finished_at }) => finished_at !== null).length === items) return "finished";
  if (now - latest.heard_at > PRESENT_FOR) return "begun";
  return latest.finished_at === null && latest.idle_ms >= STUCK_AFTER ? "stuck" : "playing";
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

  return members.map(({ id, name, moved }) => {
    const work = workOf.get(id)!;
    // A finish and the next puzzle's start may arrive in one sync, and in either order.
    const open = work.filter(({ finished_at }) => finished_at === null);
    const byRecency = (a: Summary, b: Summary) => b.heard_at - a.heard_at;
    const [latestOpen] = open.sort(byRecency);
    const isThere = latestOpen && now() - latestOpen.heard_at <= PRESENT_FOR;
    const latest = isThere ? latestOpen : [...work].sort(byRecency)[0];
    const state = stateOf(row.items, work, latest, now());
    const finishedAt = state === "finished" ? Math.max(...work.map((w) => w.finished_at!)) : null;
    const sum = (part: "ms" | "hints" | "slips") => work.reduce((all, one) => all + one[part], 0);
    return {
      id,
      name,
      done: work.length - open.length,
      state,
      current: latest?.item ?? null,
      ms: sum("ms"),
      hints: sum("hints"),
      slips: sum("slips"),
      finishedAt,
      late: Boolean(row.due && finishedAt && calendar.dayOf(finishedAt) > row.due),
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
