// Each player's best time on each track, with its replay. They are apart from `results`, so they
// move no team score and earn no lives.
import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { trialMs } from "ninedots-pacman";
import type { Recording, SharedReplay } from "../../contract/pacman.ts";
import { recordDeed } from "../arcade/deeds.ts";
import type { Reader, Tx } from "../db/database.ts";
import { nextId } from "../db/ids.ts";
import { lock, lockPlayers } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import { seesResultsIn } from "../groups/results.ts";
import { judgeRun } from "../judge.ts";
import { timeKey } from "../leaderboards/keys.ts";
import { addFeats } from "../pacman/feats.ts";
import { NOT_SUSPENDED } from "../players/kinds.ts";
import type { Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { announce } from "../topics/announce.ts";
import { mazeLock } from "./sharing.ts";
import { requireTrack } from "./viewing.ts";

/** Two players may take a few turns on the same ticks by chance, but not this many. */
const TURNS_OF_A_COPY = 20;

async function refuseCopy(db: Reader, track: string, playerId: number, ms: number, inputs: string) {
  const copied = await db
    .selectFrom("trial_bests")
    .select("id")
    .where((eb) => eb.and({ track, inputs }))
    .where("beaten", "in", [0, 1])
    .where((eb) => eb.between("key", timeKey(ms, 0), timeKey(ms + 1, 0)))
    .where("player_id", "!=", playerId)
    .executeTakeFirst();
  if (copied) throw new ApiError("run-copied", "This is another player's replay.");
}

/** Of a player's times on a track, this many keep their replays. */
const TIMES_KEPT = 100;

/** After a player's times on a track have changed: the fastest is their best, and the others are beaten. */
export async function markBest(tx: Tx, player_id: number, track: string): Promise<void> {
  const own = { player_id, track };
  const times = tx
    .selectFrom("trial_bests")
    .select("id")
    .where((eb) => eb.and(own));
  const [best, ...beaten] = (await times.orderBy("key").execute()).map(({ id }) => id);
  if (!best) return;
  const spare = beaten.slice(TIMES_KEPT - 1);
  if (spare.length > 0) await tx.deleteFrom("trial_bests").where("id", "in", spare).execute();
  const flag = sql<number>`case when id = ${best} then 0 else 1 end`;
  const all = tx.updateTable("trial_bests").set({ beaten: flag }).where("beaten", "!=", flag);
  await all.where((eb) => eb.and(own)).execute();
}

export async function finishTrial(
  services: Services,
  track: string,
  player: Player,
  recording: Recording,
) {
  const { db, now } = services;
  const { setup } = await requireTrack(db.read, track, player);
  const played = await judgeRun(services, player.id, setup, recording);
  if (!played.cleared) {
    throw new ApiError("game-unfinished", "This run does not clear the maze within ten minutes.");
  }
  const stored = { inputs: JSON.stringify(played.inputs), ticks: played.ticks };
  const ms = trialMs(played.ticks);

  return db.writeFor(player.id, async (tx) => {
    if (setup.mazes) await lock(tx, mazeLock(track));
    const { maze } = await requireTrack(tx, track, player);
    if (maze && !maze.cleared && maze.maker.id !== player.id) return { ms, counted: false };
    const own = { player_id: player.id, track };
    const before = await tx
      .selectFrom("trial_bests")
      .select("ticks")
      .where((eb) => eb.and({ ...own, beaten: 0 }))
      .executeTakeFirst();
    const isBest = !before || stored.ticks < before.ticks;
    if (isBest && played.inputs.length >= TURNS_OF_A_COPY)
      await refuseCopy(tx, track, player.id, ms, stored.inputs);
    // A maze can be drawn to make any feat easy.
    if (!maze) await addFeats(tx, player.id, played.feats);
    if (!isBest) return { ms, counted: true };

    const key = timeKey(ms, await nextId(tx, "trials"));
    const best = { id: randomUUID(), key, score: played.score, at: now(), ...stored };
    await tx
      .insertInto("trial_bests")
      .values({ ...own, maze: maze?.code, ...best })
      .execute();
    await markBest(tx, player.id, track);
    if (maze && !maze.cleared) {
      await tx
        .updateTable("mazes")
        .set({ cleared_at: best.at })
        .where("code", "=", track)
        .execute();
    }
    announce(tx, `trial:${track}`);
    return { ms, counted: true };
  });
}

export async function bestsOf(db: Reader, playerId: number, beaten = 0) {
  const rows = await db
    .selectFrom("trial_bests")
    .select(["track", "id as replayId", "ticks", "at"])
    .where((eb) => eb.and({ player_id: playerId, beaten }))
    .orderBy("at")
    .orderBy("track")
    .orderBy("key")
    .execute();
  return rows.map(({ ticks, ...best }) => ({ ...best, ms: trialMs(ticks) }));
}

/** Undefined too where the maze, or the pupil who ran it, is not the viewer's to see. */
export async function findTrialReplay(
  db: Reader,
  id: string,
  viewer: Player | null,
): Promise<SharedReplay | undefined> {
  const found = await db
    .selectFrom("trial_bests")
    .innerJoin("players", "players.id", "player_id")
    .select(["player_id as userId", "name", "class_id", "track", "ticks", "score", "at", "inputs"])
    .where("trial_bests.id", "=", id)
    .where(NOT_SUSPENDED)
    .executeTakeFirst();
  if (!found) return undefined;
  const { class_id, inputs, ...best } = found;
  const isOpen = class_id === null || viewer?.id === best.userId;
  if (!isOpen && !(viewer && (await seesResultsIn(db, class_id, viewer.id)))) return undefined;
  const { setup, maze } = await requireTrack(db, best.track, viewer);
  return {
    ...best,
    id,
    setup,
    mazeName: maze?.name,
    inputs: JSON.parse(inputs) as Recording["inputs"],
    level: setup.startLevel ?? 1,
    trust: "checked",
  };
}

export function removeTime({ db, now }: Services, id: string, actorId: number): Promise<void> {
  return db.writeUnder([], async (tx) => {
    const removed = await tx
      .deleteFrom("trial_bests")
      .where("id", "=", id)
      .returning(["player_id", "track"])
      .executeTakeFirst();
    if (!removed) throw new ApiError("result-not-found", "There is no such time.");
    const playerId = removed.player_id;
    await lockPlayers(tx, playerId);
    await markBest(tx, playerId, removed.track);
    await recordDeed(tx, { at: now(), actorId, role: "host", action: "remove-result", playerId });
    announce(tx, `trial:${removed.track}`);
  });
}
