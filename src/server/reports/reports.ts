// The two reports: the class at a glance, and one child. Both rest only on the group's assignments.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { ChildReport, ClassReport, MemberReport } from "../../contract/reports.ts";
import { gamesBut } from "../arcade/class-games.ts";
import { readArcade } from "../arcade/settings.ts";
import { ApiError } from "../errors.ts";
import type { GroupRow } from "../groups/groups.ts";
import type { Services } from "../services.ts";
import { type Folder, gather } from "./gathering.ts";
import { concernsOf, lessonsOf, levelsOf, stuckOnOf, techniquesOf, weeksOf } from "./judging.ts";
import { nextUnreviewed } from "./reviews.ts";
import { lessonFor, nextFor } from "./suggesting.ts";

async function open(services: Services, group: GroupRow, only?: number) {
  const reviewing = Boolean(await nextUnreviewed(services.db.read, group.id));
  const { handouts, partial, folders } = await gather(services, group, only);
  const archived = group.archived_at !== null;
  const ended = new Set(handouts.filter((one) => one.ended).map(({ id }) => id));
  const assignments = handouts.map(({ id, title, type, count, day, ended }) => {
    return { id, title, type, count, day, ended };
  });
  const hasSudoku = [(await readArcade(services)).games, gamesBut(group.hidden_games)].every(
    (games) => games.includes("sudoku"),
  );

  /** No one can help a child who has gone, or whose year is over. */
  function describe(folder: Folder) {
    const { id, name, moved, marks } = folder;
    const concerns = moved || archived ? [] : concernsOf(folder, ended);
    return { id, name, moved, assignments: marks, concerns, ...techniquesOf(folder) };
  }
  const frame = { group: { id: group.id, name: group.name, archived }, partial, reviewing };
  return { frame, assignments, handouts, folders, describe, handsOut: hasSudoku && !archived };
}

export async function readClassReport(services: Services, group: GroupRow): Promise<ClassReport> {
  const { frame, assignments, handouts, folders, describe, handsOut } = await open(services, group);
  const members: MemberReport[] = [];
  for (const folder of folders) {
    const { sure: _, ...member } = describe(folder);
    members.push(member);
    await nextTurn();
  }
  const stuckOn = stuckOnOf(members.filter(({ moved }) => !moved || frame.group.archived));
  const stuck = folders.filter(({ id }) => stuckOn?.members.includes(id));
  const next = handsOut && stuckOn?.lesson ? lessonFor(stuck, handouts, stuckOn.lesson) : null;
  return { ...frame, assignments, stuckOn, next, members };
}

export async function readChildReport(
  services: Services,
  group: GroupRow,
  playerId: number,
): Promise<ChildReport> {
  const opened = await open(services, group, playerId);
  const { frame, assignments, handouts, handsOut } = opened;
  const [folder] = opened.folders;
  if (!folder) throw new ApiError("player-not-found", "This group has no such member.");
  const { assignments: marks, ...member } = opened.describe(folder);
  const today = services.calendar.today();
  const hasGone = folder.moved || frame.group.archived;
  return {
    ...frame,
    ...member,
    today,
    assignments: marks.map((mark) => ({
      ...assignments.find(({ id }) => id === mark.id)!,
      ...mark,
    })),
    weeks: weeksOf(folder, services.calendar, hasGone ? undefined : today),
    levels: levelsOf(folder),
    lessons: lessonsOf(folder),
    next: handsOut && !hasGone ? nextFor(folder, handouts, member.hard?.[0]?.lesson) : null,
  };
}
