// A run's score is never taken from the client: the server replays its inputs.
import {
  checkInputs,
  InvalidInputsError,
  offlineSeed,
  RULES_VERSION,
  TICKS_PER_SECOND,
} from "ninedots-pacman";
import type { Recording, RunResult } from "../../contract/pacman.ts";
import type { Parsed } from "../../contract/routes.ts";
import { SECOND } from "../calendar.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lock, lockOn } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import { addResult, type NewResult, refreshStanding } from "../leaderboards/results.ts";
import { dailyBoard } from "../leaderboards/views.ts";
import { goesBy, type Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { addToReserve, rewardNewLevels } from "../teams/rewards.ts";
import { addPacmanResult } from "../teams/standings.ts";
import { findRun, isOpen, requireRun, type Run, setupOf } from "./runs.ts";

/** Returns the recording as it is stored. */
function checkRecording({ inputs, ticks }: Recording) {
  try {
    checkInputs(inputs, ticks);
  } catch (error) {
    if (!(error instanceof InvalidInputsError)) throw error;
    throw error.reason === "oversized"
      ? new ApiError("run-too-long", `A replay is at most 4 hours long. ${error.message}`)
      : new ApiError("invalid-inputs", error.message);
  }
  return { inputs: JSON.stringify(inputs), ticks };
}

type Stored = ReturnType<typeof checkRecording>;

/** The first reply, if this is a repeat of the finish that the run already has. */
function repeatedResult(run: Run | undefined, { inputs, ticks }: Stored): RunResult | undefined {
  if (run?.state !== "finished") return undefined;
  if (run.inputs !== inputs || run.ticks !== ticks) {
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
  { db, workers, now }: Services,
  playerId: number,
  id: string,
  recording: Recording,
): Promise<RunResult> {
  const issued = await requireRun(db.read, playerId, id);
  const stored = checkRecording(recording);
  const repeat = repeatedResult(issued, stored);
  if (repeat) return repeat;
  requireFinishable(issued, stored.ticks, now());
  const played = await workers.run("replay", { ...recording, setup: setupOf(issued) });

  return db.writeFor(playerId, async (tx) => {
    // Another request may have finished or closed the run while this one was replayed.
    const run = await requireRun(tx, playerId, id);
    const repeat = repeatedResult(run, stored);
    if (repeat) return repeat;
    const at = now();
    requireFinishable(run, stored.ticks, at);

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
    await addToReserve(tx, playerId, played.unusedReserve);
    await rewardNewLevels(tx, playerId, played.passedLevel, at);
    return outcome;
  });
}

export async function finishOfflineRun(
  { db, workers, now }: Services,
  player: Player,
  {
    playerId: seedOwner,
    rules,
    inputs,
    ticks,
    id: given,
  }: Parsed<"POST /api/pacman/offline-runs", "body">,
): Promise<RunResult> {
  if (!(await goesBy(db.read, player, seedOwner))) {
    throw new ApiError("seed-refused", "An offline run's seed must be made from your own id.");
  }
  if (rules < 1 || rules > RULES_VERSION) {
    throw new ApiError("unknown-rules", `This server knows rules 1 to ${RULES_VERSION}.`);
  }
  const stored = checkRecording({ inputs, ticks });
  const setup = { seed: offlineSeed(seedOwner, given), rules };
  const id = given.toLowerCase();

  async function findRepeat(reader: Reader): Promise<RunResult | undefined> {
    const run = await findRun(reader, id);
    if (run && (run.player_id !== player.id || run.seed !== setup.seed)) {
      throw new ApiError("id-taken", "Another run has this id.");
    }
    const sameSeed = reader.selectFrom("pacman_runs").select("id").where("seed", "=", setup.seed);
    if (await sameSeed.where("id", "!=", id).limit(1).executeTakeFirst()) {
      throw new ApiError("seed-refused", "Another run has used this seed.");
    }
    return repeatedResult(run, stored);
  }

  const repeat = await findRepeat(db.read);
  if (repeat) return repeat;
  const { score, level } = await workers.run("replay", { setup, inputs, ticks });

  return db.writeFor(player.id, async (tx) => {
    await lock(tx, lockOn("run", id), lockOn("seed", setup.seed));
    const repeat = await findRepeat(tx);
    if (repeat) return repeat;
    const at = now();
    const outcome = { score, level, trust: "checked" } as const;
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
    return outcome;
  });
}
