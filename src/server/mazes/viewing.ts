// Who may open a shared maze.
import { numberOfTrack, type Rows, trialSetup } from "ninedots-pacman";
import { LIMITS } from "../../contract/constants.ts";
import type { SharedMaze } from "../../contract/mazes.ts";
import type { Reader } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { membershipOf } from "../groups/groups.ts";
import type { Player } from "../players/players.ts";

export const noSuchMaze = () => new ApiError("maze-not-found", "There is no such maze.");

const PAGE = LIMITS.sharedMazes;

const withMakers = (db: Reader) =>
  db
    .selectFrom("mazes")
    .innerJoin("players", "players.id", "player_id")
    .selectAll("mazes")
    .select(["players.name as maker", "class_id", "suspended_at"]);

type Row = Awaited<ReturnType<ReturnType<typeof withMakers>["execute"]>>[number];

const describe = (row: Row): SharedMaze => ({
  code: row.code,
  name: row.name,
  rows: row.tiles.split("\n"),
  maker: { id: row.player_id, name: row.maker },
  cleared: row.cleared_at !== null,
  createdAt: row.created_at,
});

export const tilesOf = (rows: Rows): string => rows.join("\n");

export async function mazesOf(db: Reader, playerId: number): Promise<SharedMaze[]> {
  const own = withMakers(db).where("player_id", "=", playerId);
  return (await own.orderBy("mazes.created_at", "desc").orderBy("code").execute()).map(describe);
}

/** A pupil has no link to pass on, so their class finds their mazes here. */
export async function mazesOfPupils(db: Reader, viewerId: number, skip = 0) {
  const classes = db
    .selectFrom("group_members")
    .select("group_id")
    .where("player_id", "=", viewerId);
  const led = classes.where("role", "=", "leader");
  const rows = await withMakers(db)
    .where("class_id", "in", classes)
    .where("player_id", "!=", viewerId)
    .where((eb) => eb("suspended_at", "is", null).or("class_id", "in", led))
    .orderBy("mazes.created_at", "desc")
    .orderBy("code")
    .limit(PAGE + 1)
    .offset(skip)
    .execute();
  return { ofPupils: rows.slice(0, PAGE).map(describe), next: rows[PAGE] ? skip + PAGE : null };
}

async function requireRow(db: Reader, code: string): Promise<Row> {
  const row = await withMakers(db).where("code", "=", code).executeTakeFirst();
  if (!row) throw noSuchMaze();
  return row;
}

/** For a maze that someone was allowed to choose before. */
export async function requireStillShared(db: Reader, code: string): Promise<SharedMaze> {
  const row = await requireRow(db, code);
  if (row.suspended_at !== null) throw noSuchMaze();
  return describe(row);
}

/**
 * A pupil's maze opens only in their class, and a pupil opens only those made in it. A host opens all.
 * While its maker is suspended, it opens only for those who may remove it.
 */
export async function openMaze(db: Reader, code: string, viewer: Player | null) {
  const row = await requireRow(db, code);
  const { class_id: classId, player_id: makerId } = row;
  const inClass = classId && viewer ? await membershipOf(db, classId, viewer.id) : undefined;
  if (classId && !inClass && !viewer?.host) throw noSuchMaze();
  if (viewer?.classId && !(await membershipOf(db, viewer.classId, makerId))) throw noSuchMaze();
  const mayRemove = viewer?.id === makerId || Boolean(viewer?.host) || inClass?.role === "leader";
  const suspended = row.suspended_at !== null;
  if (suspended && !mayRemove) throw noSuchMaze();
  return { ...describe(row), mayRemove, suspended, classId };
}

/** For playing a maze, or handing it out. */
export async function requireMaze(db: Reader, code: string, viewer: Player | null) {
  const maze = await openMaze(db, code, viewer);
  if (maze.suspended) throw noSuchMaze();
  return maze;
}

export async function requireTrack(db: Reader, track: string, viewer: Player | null) {
  const number = numberOfTrack(track);
  if (number) return { setup: trialSetup(number), maze: undefined };
  const maze = await requireMaze(db, track, viewer);
  return { setup: trialSetup(maze.rows), maze };
}
