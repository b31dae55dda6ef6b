// The leader's table, and a look at one member's work.
import type { ItemProgress, MemberProgress } from "../../contract/assignments.ts";
import { MINUTE, SECOND } from "../calendar.ts";
import type { Reader } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { assigneesOf, type AssignmentRow } from "./assignments.ts";
import { kindOf, storedTaskOf } from "./tasks.ts";
import { type Work, workOn } from "./work.ts";

const STUCK_AFTER = 3 * MINUTE;
/** An open puzzle is sent every 15 seconds. One message may go missing. */
const PRESENT_FOR = 40 * SECOND;

type Summary = Omit<Work, "assignment_id" | "recording" | "tally">;

function stateOf(items: number, work: Summary[], latest: Summary | undefined, now: number) {
  if (!latest) return "waiting";
  if (work.filter(({ finished_at }) => finished_at !== null).length === items) return "finished";
  if (now - latest.heard_at > PRESENT_FOR) return "begun";
  return latest.finished_at === null && latest.idle_ms >= STUCK_AFTER ? "stuck" : "playing";
}

export async function readProgress(
  { db, calendar, now }: Services,
  row: AssignmentRow,
): Promise<MemberProgress[]> {
  const members = await assigneesOf(db.read, [row.id])
    .innerJoin("players", "players.id", "group_members.player_id")
    .select(["players.id", "name"])
    .orderBy("players.id")
    .execute();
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
  const blanks = Array.from({ length: row.items }, (_, index) => kindOf(task).blanks(task, index));
  function describe(work: Summary): ItemProgress {
    const { item: index, ms, hints, slips, score, finished_at: finishedAt } = work;
    const of = blanks[index]!;
    const right = finishedAt === null ? work.right_cells : of;
    return { index, ms, hints, slips, score, finishedAt, right, blanks: of };
  }

  return members.map(({ id, name }) => {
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
      items: work.map(describe),
    };
  });
}

/** Of a member's saved games, a leader reaches only the one that belongs to this item. */
export async function readWork(db: Reader, row: AssignmentRow, playerId: number, index: number) {
  const assignee = assigneesOf(db, [row.id]).select("player_id").where("player_id", "=", playerId);
  if (!(await assignee.executeTakeFirst())) {
    throw new ApiError("player-not-found", "This assignment was not handed to such a member.");
  }
  const task = storedTaskOf(row);
  const work = await workOn(db, { assignment_id: row.id, player_id: playerId, item: index });
  const holder = { salt: row.salt, playerId };
  const shown = index < row.items && (await kindOf(task).playback(db, task, holder, work));
  return { sudoku: null, run: null, ...shown };
}
