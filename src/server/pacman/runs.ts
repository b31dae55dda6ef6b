import { randomInt, randomUUID } from "node:crypto";
import { CLASSIC_RULES } from "ninedots-pacman";
import { LIMITS } from "../../contract/constants.ts";
import type { IssuedRun, RunSetup } from "../../contract/pacman.ts";
import { DAY } from "../calendar.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lockPlayers } from "../db/locks.ts";
import type { Schema } from "../db/schema.ts";
import { ApiError } from "../errors.ts";
import { requireQuota } from "../limits/game-writes.ts";
import type { Services } from "../services.ts";
import { lendTeamLives, returnLives, withdrawRewards } from "../teams/rewards.ts";

export type Run = Schema["pacman_runs"];

const RUN_LIFE = 7 * DAY;

/** The version of the rules under which new runs on other mazes than the ten are played. */
const MAZE_RULES = 2;

export const newSetup = (mazes?: string[][]): RunSetup => ({
  seed: randomInt(2 ** 47),
  ...(mazes ? { rules: MAZE_RULES, mazes } : { rules: CLASSIC_RULES }),
});

export const setupOf = (run: Pick<Run, "setup">) => JSON.parse(run.setup) as RunSetup;

export const isOpen = (run: Pick<Run, "state" | "expires_at">, now: number) =>
  run.state === "open" && now < run.expires_at;

export function findRun(db: Reader, id: string) {
  return db.selectFrom("pacman_runs").selectAll().where("id", "=", id).executeTakeFirst();
}

/** Someone else's run is answered as one that does not exist. */
export async function requireRun(db: Reader, playerId: number, id: string): Promise<Run> {
  const run = await findRun(db, id);
  if (run?.player_id !== playerId) throw new ApiError("run-not-found", "You have no such run.");
  return run;
}

export function findDailyRun(db: Reader, playerId: number, day: string) {
  return db
    .selectFrom("pacman_runs")
    .select(["id", "state", "setup", "expires_at", "day", "score", "level", "device"])
    .where("player_id", "=", playerId)
    .where("day", "=", day)
    .executeTakeFirst();
}

type Start = Pick<Run, "player_id" | "issued_at" | "expires_at"> & Partial<Run>;

export const openRun = (tx: Tx, setup: RunSetup, start: Start): Promise<Run> =>
  tx
    .insertInto("pacman_runs")
    .values({
      id: randomUUID(),
      trust: "verified",
      state: "open",
      ...start,
      seed: setup.seed,
      setup: JSON.stringify(setup),
    })
    .returningAll()
    .executeTakeFirstOrThrow();

export function asIssued(run: Pick<Run, "id" | "setup" | "expires_at" | "day">): IssuedRun {
  return { id: run.id, setup: setupOf(run), expiresAt: run.expires_at, day: run.day ?? undefined };
}

/** Ends an open run with no score. With nothing to show that they were used, its lives come back. */
export async function closeRun(tx: Tx, run: Pick<Run, "id" | "player_id" | "setup">) {
  await lockPlayers(tx, run.player_id);
  const closed = await tx
    .updateTable("pacman_runs")
    .set({ state: "closed" })
    .where((eb) => eb.and({ id: run.id, player_id: run.player_id, state: "open" }))
    .returning("id")
    .executeTakeFirst();
  // A sweep finds its runs before it has their players' locks.
  if (closed) await returnLives(tx, run.player_id, setupOf(run).reserve ?? 0);
}

const openRuns = (db: Reader) =>
  db
    .selectFrom("pacman_runs")
    .select(["id", "player_id", "setup", "expires_at"])
    .where("state", "=", "open");

export async function closeExpiredRuns(tx: Tx, now: number, most: number): Promise<number> {
  const expired = await openRuns(tx).where("expires_at", "<=", now).limit(most).execute();
  for (const run of expired) await closeRun(tx, run);
  return expired.length;
}

export async function issueRun(services: Services, tx: Tx, playerId: number): Promise<IssuedRun> {
  const now = services.now();
  await requireQuota(services, tx, playerId, "runs");
  const unfinished = await openRuns(tx).where("player_id", "=", playerId).execute();
  const expired = unfinished.filter((run) => run.expires_at <= services.steady.earliest());
  const open = unfinished.filter((run) => !expired.includes(run));
  if (open.length >= LIMITS.openRuns) {
    const message = `A player has at most ${LIMITS.openRuns} open runs. Finish or abandon one.`;
    throw new ApiError("too-many-runs", message);
  }
  for (const run of expired) await closeRun(tx, run);
  const setup = { ...newSetup(), ...(await lendTeamLives(tx, playerId, open.map(setupOf))) };
  const start = { player_id: playerId, issued_at: now, expires_at: now + RUN_LIFE };
  return asIssued(await openRun(tx, setup, start));
}

/** After a result has been removed, only the player's remaining runs count for their team. */
export async function recountRewards(tx: Tx, playerId: number): Promise<void> {
  const { level } = await tx
    .selectFrom("pacman_runs")
    .innerJoin("results", "results.id", "result_id")
    .select(({ fn }) => fn.max<number | null>("rewarded_to").as("level"))
    .where("pacman_runs.player_id", "=", playerId)
    .executeTakeFirstOrThrow();
  await withdrawRewards(tx, playerId, level ?? 0);
}

/** One at a time, as each may be a megabyte. */
export async function* finishedRunsOf(db: Reader, playerId: number) {
  const ids = await db
    .selectFrom("pacman_runs")
    .select("id")
    .where("player_id", "=", playerId)
    .where("state", "=", "finished")
    .orderBy("result_id")
    .execute();
  for (const { id } of ids) {
    const run = await findRun(db, id);
    if (!run) continue;
    const { trust, day, score, level, ticks, issued_at: issuedAt } = run;
    const inputs: unknown = JSON.parse(run.inputs!);
    yield { id, trust, day, issuedAt, score, level, setup: setupOf(run), inputs, ticks };
  }
}
