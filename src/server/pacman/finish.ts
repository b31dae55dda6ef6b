// A run's score is never taken from the client: the server replays its inputs.
import { CLASSIC_RULES, offlineSeed, TICKS_PER_SECOND } from "ninedots-pacman";
import type { Recording, RunResult } from "../../contract/pacman.ts";
import type { Parsed } from "../../contract/routes.ts";
import { SECOND } from "../calendar.ts";
import type { Tx } from "../db/database.ts";
import { lock, lockOn } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import { addResult, type NewResult, refreshStanding } from "../leaderboards/results.ts";
import { dailyBoard } from "../leaderboards/views.ts";
import { goesBy, type Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { addToReserve, rewardNewLevels } from "../teams/rewards.ts";
import { addPacmanResult } from "../teams/standings.ts";
import { addFeats } from "./feats.ts";
import { requireRoomForReplay, requireRoomForRun } from "./quota.ts";
import { checkRecording, playedPart, type Stored } from "./recording.ts";
import { findRun, isOpen, requireRun, type Run, setupOf } from "./runs.ts";

/** The first reply, if this is a repeat of the finish that the run already has. */
function repeatedResult(
  run: Run | undefined,
  { inputs, ticks }: Stored,
  over: boolean,
): RunResult | undefined {
  if (run?.state !== "finished") return undefined;
  // The first release stored a recording as it was sent.
  const first = playedPart({ inputs: JSON.parse(run.inputs!) as Recording["inputs"] }, ticks);
  const sameEnd = run.ticks === ticks || (over && run.ticks! > ticks);
  if (first.inputs !== inputs || !sameEnd) {
    throw new ApiError("run-already-finished", "This run was finished with other inputs.");
  }
  return { score: run.score!, level: run.level!, trust: run.trust };
}

function requireFinishable(run: Run, ticks: number, now: number): void {
  if (!isOpen(run, now)) throw new ApiError("run-closed", "This run expired or was abandoned.");
  const wait = run.issued_at + Math.floor((ticks * SECOND) / TICKS_PER_SECOND) - now;
  if (wait > 0) {
    throw new ApiError(
      "run-too-early",
      "This run cannot have been played in so little time.",
      wait,
    );
  }
}

async function addDailyResult(tx: Tx, day: string, result: Omit<NewResult, "board">) {
  const board = dailyBoard("pacman-daily", day);
  const id = await addResult(tx, { ...result, board });
  await refreshStanding(tx, result.playerId, board);
  return id;
}

export async function finishRun(
  services: Services,
  playerId: number,
  id: string,
  recording: Recording,
): Promise<RunResult> {
  const { db, workers, now } = services;
  const issued = await requireRun(db.read, playerId, id);
  checkRecording(recording);
  if (issued.state !== "finished") requireFinishable(issued, recording.ticks, now());
  const played = await workers.run(
    "replayWithFeats",
    { ...recording, setup: setupOf(issued) },
    playerId,
  );
  const stored = playedPart(recording, played.ticks);

  return db.writeFor(playerId, async (tx) => {
    // Another request may have finished or closed the run while this one was replayed.
    const run = await requireRun(tx, playerId, id);
    const repeat = repeatedResult(run, stored, played.over);
    if (repeat) return repeat;
    const at = now();
    requireFinishable(run, recording.ticks, at);
    // There is only one daily run a day, and it would close while it waited.
    if (!run.day) await requireRoomForReplay(services, tx, playerId);

    const outcome = { score: played.score, level: played.level, trust: run.trust };
    const result = { ...outcome, playerId, replayId: id, at };
    const result_id = await (run.day
      ? addDailyResult(tx, run.day, result)
      : addPacmanResult(tx, result));
    await tx
      .updateTable("pacman_runs")
      .set({ ...outcome, ...stored, state: "finished", result_id })
      .where("id", "=", id)
      .execute();
    await addFeats(tx, playerId, played.feats);
    await addToReserve(tx, playerId, played.unusedReserve);
    if (!setupOf(run).mazes) await rewardNewLevels(tx, playerId, played.passedLevel, at);
    return outcome;
  });
}

export async function finishOfflineRun(
  services: Services,
  player: Player,
  {
    playerId: seedOwner,
    rules,
    inputs,
    ticks,
    id: given,
  }: Parsed<"POST /api/pacman/offline-runs", "body">,
): Promise<RunResult> {
  const { db, workers, now } = services;
  if (!(await goesBy(db.read, player, seedOwner))) {
    throw new ApiError("seed-refused", "An offline run's seed must be made from your own id.");
  }
  if (rules !== CLASSIC_RULES) {
    throw new ApiError("unknown-rules", `The classic game has rules version ${CLASSIC_RULES}.`);
  }
  checkRecording({ inputs, ticks });
  const setup = { seed: offlineSeed(seedOwner, given), rules: CLASSIC_RULES };
  const id = given.toLowerCase();

  const played = await workers.run("replayWithFeats", { setup, inputs, ticks }, player.id);
  const stored = playedPart({ inputs }, played.ticks);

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
    const repeat = repeatedResult(run, stored, played.over);
    if (repeat) return repeat;
    await requireRoomForRun(services, tx, player.id);
    await requireRoomForReplay(services, tx, player.id);

    const at = now();
    const outcome = { score: played.score, level: played.level, trust: "checked" } as const;
    const result_id = await addPacmanResult(tx, {
      ...outcome,
      playerId: player.id,
      replayId: id,
      at,
    });
    await tx
      .insertInto("pacman_runs")
      .values({
        id,
        player_id: player.id,
        state: "finished",
        seed: setup.seed,
        setup: JSON.stringify(setup),
        issued_at: at,
        expires_at: at,
        result_id,
        ...outcome,
        ...stored,
      })
      .execute();
    await addFeats(tx, player.id, played.feats);
    return outcome;
  });
}
