// Who may open a shared maze.
import { type Rows, trialSetup } from "ninedots-pacman";
import { LIMITS, MAZES } from "../../contract/constants.ts";
import type { SharedMaze } from "../../contract/mazes.ts";
import type { Reader } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { membershipOf } from "../groups/groups.ts";
import type { Player } from "../players/players.ts";

export const noSuchMaze = () => new ApiError("maze-not-found", "There is no such maze.");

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
export async function mazesOfPupils(db: Reader, viewerId: number): Promise<SharedMaze[]> {
  const classes = db
    .selectFrom("group_members")
    .select("group_id")
    .where("player_id", "=", viewerId);
  const rows = await withMakers(db)
    .where("class_id", "in", classes)
    .where("player_id", "!=", viewerId)
    .where("suspended_at", "is", null)
    .orderBy("mazes.created_at", "desc")
    .limit(LIMITS.sharedMazes)
    .execute();
  return rows.map(describe);
}

/** For a maze that someone was allowed to choose before. */
export async function requireStillShared(db: Reader, code: string) {
  const row = await withMakers(db).where("code", "=", code).executeTakeFirst();
  if (!row || row.suspended_at !== null) throw noSuchMaze();
  return { maze: describe(row), classId: row.class_id };
}

/** A pupil's maze opens only in their class, and a pupil opens only those made in it. A host opens all. */
export async function requireMaze(db: Reader, code: string, viewer: Player | null) {
  const { maze, classId } = await requireStillShared(db, code);
  const inClass = classId && viewer ? await membershipOf(db, classId, viewer.id) : undefined;
  if (classId && !inClass && !viewer?.host) throw noSuchMaze();
  if (viewer?.classId && !(await membershipOf(db, viewer.classId, maze.maker.id)))
    throw noSuchMaze();
  const isMaker = viewer?.id === maze.maker.id;
  return { ...maze, mayRemove: isMaker || Boolean(viewer?.host) || inClass?.role === "leader" };
}

const NUMBERED = Array.from({ length: MAZES }, (_, index) => String(index + 1));

export async function requireTrack(db: Reader, track: string, viewer: Player | null) {
  if (NUMBERED.includes(track)) return { setup: trialSetup(Number(track)), maze: undefined };
  const maze = await requireMaze(db, track, viewer);
  return { setup: trialSetup(maze.rows), maze };
}
