// Reads the work that was done for one group, member by member. A large class's year is some
// hundred thousand rows, so it goes in small steps, and other requests are served between them.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { LessonId } from "ninedots-sudoku/game";
import { EVIDENCE, REPORTED_ASSIGNMENTS } from "../../contract/report-rules.ts";
import type { Mark, Reported } from "../../contract/reports.ts";
import { HEADING, recipeOf, rosterOf } from "../assignments/assignments.ts";
import { isLate, standingOf } from "../assignments/progress.ts";
import type { Work } from "../assignments/work.ts";
import type { Reader } from "../db/database.ts";
import type { GroupRow } from "../groups/groups.ts";
import type { Services } from "../services.ts";

/** They take a few milliseconds to read. */
const ROWS_PER_READ = 1000;

export interface Handout extends Reported {
  due: string | null;
  /** The day after which it has `ended`. */
  lastDay: string;
  lesson?: LessonId;
  atOwnLevel: boolean;
}

const FIGURES = ["hints", "slips", "ms", "idle_ms", "heard_at", "finished_at"] as const;
const COLUMNS = ["player_id", "item", "level", "review", ...FIGURES] as const;

export type Piece = Pick<Work, (typeof COLUMNS)[number]>;

export interface Folder {
  id: number;
  name: string;
  moved: boolean;
  /** All three have the newest assignment's first. */
  marks: Mark[];
  puzzles: Piece[];
  positions: (Piece & { lesson: LessonId })[];
  reviews: number;
}

export const isReviewed = ({ review }: Piece): boolean => review !== null && review !== "[]";

async function handoutsOf({ db, calendar }: Services, group: GroupRow) {
  const today = calendar.today();
  const rows = await db.read
    .selectFrom("assignments")
    .select([...HEADING, "current_until", "recipe"])
    // Only a lesson's is short.
    .select((eb) => eb.case().when("type", "=", "lesson").then(eb.ref("task")).end().as("task"))
    .where("group_id", "=", group.id)
    .where("starts", "<=", today)
    .orderBy("starts", "desc")
    .orderBy("id", "desc")
    .limit(REPORTED_ASSIGNMENTS + 1)
    .execute();
  const handouts = rows.slice(0, REPORTED_ASSIGNMENTS).map((row): Handout => {
    const { id, title, type, items: count, due } = row;
    const lastDay = due ?? row.current_until;
    return {
      ...{ id, title, type, count, due, lastDay },
      day: row.starts || calendar.dayOf(row.created_at),
      ended: lastDay < today || group.archived_at !== null,
      lesson: (JSON.parse(row.task ?? "{}") as { technique?: LessonId }).technique,
      atOwnLevel: Boolean(recipeOf(row)?.ownLevel),
    };
  });
  return { handouts, partial: rows.length > handouts.length };
}

/** Present members, and those who moved on by the name that they had here. */
async function peopleOf(db: Reader, groupId: number) {
  const present = await db
    .selectFrom("group_members")
    .innerJoin("players", "players.id", "player_id")
    .select(["id", "name", "role", "joined_at"])
    .where("group_id", "=", groupId)
    .execute();
  const former = await db
    .selectFrom("former_members")
    .select(["player_id as id", "name", "joined_at"])
    .where("group_id", "=", groupId)
    .execute();
  return [
    ...present.map((one) => ({ ...one, moved: false })),
    ...former.map((one) => ({ ...one, role: "member", moved: true })),
  ].sort((a, b) => a.id - b.id);
}

/** The work of each of `ids`, which are in order. */
async function* workIn(db: Reader, { id, count }: Handout, ids: number[]) {
  const perRead = Math.floor(ROWS_PER_READ / count);
  for (let first = 0; first < ids.length; first += perRead) {
    await nextTurn();
    const some = new Map(ids.slice(first, first + perRead).map((one) => [one, [] as Piece[]]));
    const rows = await db
      .selectFrom("assignment_work")
      .select(COLUMNS)
      .where("assignment_id", "=", id)
      .where((eb) => eb.between("player_id", ids[first]!, ids[first + some.size - 1]!))
      .orderBy("player_id", "desc")
      .orderBy("item", "desc")
      .execute();
    for (const row of rows) some.get(row.player_id)?.push(row);
    yield some;
  }
}

/** A class's report needs only each member's latest puzzles. */
function file(folder: Folder, handout: Handout, work: Piece[], keepsAll: boolean): void {
  const { lesson, type } = handout;
  const hasEnough = folder.reviews >= EVIDENCE.latestReviews;
  if (type === "sudoku" && (keepsAll || !hasEnough)) {
    folder.puzzles.push(...work);
    folder.reviews += work.filter(isReviewed).length;
  }
  if (lesson && keepsAll) folder.positions.push(...work.map((piece) => ({ ...piece, lesson })));
}

/** Of everyone, or all of `only` one member's work. Leaders are left out, unless they were handed some. */
export async function gather(services: Services, group: GroupRow, only?: number) {
  const { db, calendar, now } = services;
  const { handouts, partial } = await handoutsOf(services, group);
  const people = (await peopleOf(db.read, group.id)).filter(({ id }) => !only || id === only);
  const joinedOn = new Map(people.map(({ id, joined_at }) => [id, calendar.dayOf(joined_at)]));
  const folders = new Map<number, Folder>(
    people.map(({ id, name, moved }) => [
      id,
      { id, name, moved, marks: [], puzzles: [], positions: [], reviews: 0 },
    ]),
  );

  for (const handout of handouts) {
    const { id, count, lastDay } = handout;
    await nextTurn();
    const roster = (await rosterOf(db.read, [id], only)).map((member) => member.id);
    const ids = roster.filter((playerId) => folders.has(playerId));
    const late = isLate(calendar, handout);
    for await (const some of workIn(db.read, handout, ids)) {
      for (const [playerId, work] of some) {
        // What was over before a newcomer came is not something that they missed.
        if (work.length === 0 && lastDay < joinedOn.get(playerId)!) continue;
        const { state, done, finishedAt } = standingOf(count, work, now());
        const folder = folders.get(playerId)!;
        folder.marks.push({ id, done, count, state, late: late(finishedAt) });
        file(folder, handout, work, Boolean(only));
      }
    }
  }
  const shown = people.filter(({ id, role }) => role === "member" || folders.get(id)!.marks.length);
  return { handouts, partial, folders: shown.map(({ id }) => folders.get(id)!) };
}
