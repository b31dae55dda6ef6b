// Finishing a run that is ranked: one that the server issued, or one that was played offline.
import { CLASSIC_RULES, offlineSeed } from "ninedots-pacman";
import type { Recording, RunResult } from "../../contract/pacman.ts";
import type { Parsed } from "../../contract/routes.ts";
import type { Tx } from "../db/database.ts";
import { lock, lockOn } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import { checkRecording, type JudgedRun, judgeRun, msOfTicks, playedPart } from "../judge.ts";
import { rankResult } from "../leaderboards/results.ts";
import { dailyBoard } from "../leaderboards/views.ts";
import { requireQuota } from "../limits/game-writes.ts";
import { goesBy, type Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { returnLives, rewardNewLevels } from "../teams/rewards.ts";
import { addPacmanResult } from "../teams/standings.ts";
import { addFeats } from "./feats.ts";
import { findRun, isOpen, openRun, requireRun, type Run, setupOf } from "./runs.ts";

/** The first reply, if a finished run is handed in again. */
function repeatedResult(run: Run, { inputs, ticks, over }: JudgedRun): RunResult {
  // The first release stored a recording as it was sent.
  const first = playedPart(JSON.parse(run.inputs!) as Recording["inputs"], ticks);
  const sameEnd = run.ticks === ticks || (over && run.ticks! > ticks);
  if (String(first) !== String(inputs) || !sameEnd) {
    throw new ApiError("run-already-finished", "This run was finished with other inputs.");
  }
  return { score: run.score!, level: run.level!, trust: run.trust };
}

function requireFinishable(run: Run, ticks: number, now: number): void {
  if (run.state === "finished") return;
  if (!isOpen(run, now)) throw new ApiError("run-closed", "This run expired or was abandoned.");
  const wait = run.issued_at + msOfTicks(ticks) - now;
  if (wait <= 0) return;
  throw new ApiError("run-too-early", "This run cannot have been played in so little time.", wait);
}

async function recordRun(services: Services, tx: Tx, run: Run, played: JudgedRun) {
  if (run.state === "finished") return repeatedResult(run, played);
  const { id, player_id: playerId, day, trust } = run;
  // There is only one daily run a day, and it would close while it waited.
  if (!day) await requireQuota(services, tx, playerId, "replayBytes");

  const outcome = { score: played.score, level: played.level, trust };
  const result = { ...outcome, playerId, replayId: id, at: services.now() };
  const result_id = await (day
    ? rankResult(tx, { ...result, board: dailyBoard("pacman-daily", day) })
    : addPacmanResult(tx, result));
  const rewarded_to = trust === "verified" && !setupOf(run).mazes ? played.passedLevel : null;
  const recording = { inputs: JSON.stringify(played.inputs), ticks: played.ticks };
  await tx
    .updateTable("pacman_runs")
    .set({ ...outcome, ...recording, state: "finished", result_id, rewarded_to })
    .where("id", "=", id)
    .execute();
  await addFeats(tx, playerId, played.feats);
  await returnLives(tx, playerId, played.unusedReserve);
  if (rewarded_to) await rewardNewLevels(tx, playerId, rewarded_to, result.at);
  return outcome;
}

export async function finishRun(
  services: Services,
  playerId: number,
  id: string,
  recording: Recording,
): Promise<RunResult> {
  const { db, now } = services;
  const issued = await requireRun(db.read, playerId, id);
  checkRecording(recording);
  requireFinishable(issued, recording.ticks, now());
  const played = await judgeRun(services, playerId, setupOf(issued), recording);
  return db.writeFor(playerId, async (tx) => {
    // Another request may have finished or closed the run while this one was replayed.
    const run = await requireRun(tx, playerId, id);
    requireFinishable(run, recording.ticks, now());
    return recordRun(services, tx, run, played);
  });
}

export async function finishOfflineRun(
  services: Services,
  player: Player,
  sent: Parsed<"POST /api/pacman/offline-runs", "body">,
): Promise<RunResult> {
  const { db, now } = services;
  if (!(await goesBy(db.read, player, sent.playerId))) {
    throw new ApiError("seed-refused", "An offline run's seed must be made from your own id.");
  }
  if (sent.rules !== CLASSIC_RULES) {
    throw new ApiError("unknown-rules", `The classic game has rules version ${CLASSIC_RULES}.`);
  }
  const setup = { seed: offlineSeed(sent.playerId, sent.id), rules: CLASSIC_RULES };
  const id = sent.id.toLowerCase();
  const played = await judgeRun(services, player.id, setup, sent);

  return db.writeFor(player.id, async (tx) => {
    await lock(tx, lockOn("run", id), lockOn("seed", setup.seed));
    const run = await findRun(tx, id);
    if (run && (run.player_id !== player.id || run.seed !== setup.seed)) {
      throw new ApiError("id-taken", "Another run has this id.");
    }
    const sameSeed = tx.selectFrom("pacman_runs").select("id").where("seed", "=", setup.seed);
    if (await sameSeed.where("id", "!=", id).limit(1).executeTakeFirst()) {
      throw new ApiError("seed-refused", "Another run has used this seed.");
    }
    if (!run) await requireQuota(services, tx, player.id, "runs");
    const start = {
      id,
      player_id: player.id,
      trust: "checked",
      issued_at: now(),
      expires_at: now(),
    } as const;
    return recordRun(services, tx, run ?? (await openRun(tx, setup, start)), played);
  });
}
