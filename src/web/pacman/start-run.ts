// The ways to begin a run. Each gives the path to play it at.
import { CLASSIC_RULES, offlineSeed, RULES_VERSION } from "ninedots-pacman";
import type { RunSetup } from "../../contract/pacman.ts";
import { api, ApiError, failedWith, reachable } from "../offline/api.ts";
import { account, mine, owner } from "../offline/identity.ts";
import type { RunMode, RunRecord } from "../storage/records.ts";
import { knowPlayer, syncNow } from "../offline/sync.ts";
import { placeAt } from "../results/places.ts";
import { Refusal } from "../shell/errors.ts";
import { loadTexts, t } from "../shell/i18n.ts";
import { uuid } from "../shell/uuid.ts";
import { deviceId } from "./device.ts";
import { isOutdatedTest } from "./drafts.ts";
import { nextRival } from "./race.ts";
import { discardRun, isFor, isUnplayed, loadRun, openRuns } from "./runs.ts";
import { pathOf, playable, saveRun } from "./runs.ts";

type Rival = NonNullable<RunRecord["rival"]>;

const ISSUE_TIMEOUT_MS = 4000;
const GENTLE_RULES = 3;

/** A new game takes the place of those that were never played, and gets their reserve lives. */
async function discardUnplayed(): Promise<void> {
  const unplayed = (await openRuns()).filter((run) => isUnplayed(run) && !placeAt(run.mode).oneTry);
  const outdated = (await mine("runs")).filter(isOutdatedTest);
  for (const run of [...unplayed, ...outdated]) await discardRun(run);
  if (reachable.value && unplayed.some(({ setup }) => setup.reserve)) await syncNow();
}

async function begin(setup: RunSetup, mode: RunMode, more: Partial<RunRecord> = {}) {
  const start = { id: uuid(), setup, mode, ...more };
  const progress = { inputs: [], ticks: 0, score: 0, level: setup.startLevel ?? 1, ended: false };
  // The browser cannot store the reactive lists that a page may pass.
  const plain = JSON.parse(JSON.stringify(start)) as typeof start;
  if (!(await loadRun(start.id)))
    await saveRun({ ...plain, ...progress, owner: owner.value, startedAt: Date.now() });
  return pathOf(start.id);
}

async function beginIssued(mode: "classic" | "daily", timeoutMs?: number): Promise<string> {
  const { id, setup, day, expiresAt } = await api("POST /api/pacman/runs", {
    body: mode === "daily" ? { mode, rules: RULES_VERSION, device: deviceId() } : { mode },
    timeoutMs,
  });
  return begin(setup, day ? { type: "daily", day, expiresAt } : { type: "issued", expiresAt }, {
    id,
  });
}

/** Starts a ranked run, issued by the server if it will. */
export async function startRun(): Promise<string> {
  const playerId = (await knowPlayer())?.id;
  await discardUnplayed();
  if (account.value && reachable.value) {
    try {
      return await beginIssued("classic", ISSUE_TIMEOUT_MS);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }
  const id = uuid();
  const setup = { seed: offlineSeed(playerId ?? 0, id), rules: CLASSIC_RULES };
  return begin(setup, { type: "offline", playerId }, { id });
}

/** `begunAs` is the id of today's attempt, if there is one. */
export async function startDailyRun(begunAs: string | null): Promise<string> {
  if (begunAs && (await loadRun(begunAs))) return pathOf(begunAs);
  try {
    return await beginIssued("daily");
  } catch (error) {
    if (!begunAs || !failedWith(error, "daily-already-played")) throw error;
    await loadTexts("mazes");
    throw new Refusal(t("mazes.begunElsewhere"));
  }
}

export async function startPastDaily(day: string): Promise<string> {
  const { pacman } = await api("GET /api/daily/archive/:day", { params: { day } });
  return startPractice(playable(pacman).setup);
}

export async function startPractice(setup: Partial<RunSetup>): Promise<string> {
  await discardUnplayed();
  return begin(
    { seed: offlineSeed(0, uuid()), rules: CLASSIC_RULES, ...setup },
    { type: "practice" },
  );
}

/** A gentle game never ends by itself, so the one that waits is carried on. */
export async function startGentle(): Promise<string> {
  await discardUnplayed();
  const waiting = (await openRuns()).find(({ mode }) => mode.type === "gentle");
  if (waiting) return pathOf(waiting.id);
  const setup = { seed: offlineSeed(0, uuid()), rules: GENTLE_RULES, gentle: true };
  return begin(setup, { type: "gentle" });
}

/** A try that waits on the same track gives way to the new one. */
export async function startTrial(setup: RunSetup, mode: RunMode, rival?: Rival) {
  await discardUnplayed();
  for (const run of setup.trial ? (await openRuns()).filter(isFor(mode)) : [])
    await discardRun(run);
  return begin(setup, mode, { rival });
}

/** Only the race of a trial counts, as everyone knows a trial's seed. */
export function startRace(replay: Rival & { setup: RunSetup; mode?: RunMode }) {
  const { setup, mode, inputs, ticks, name, own } = replay;
  const rival = { inputs, ticks, name, own };
  return startTrial(setup, mode?.type === "trial" ? mode : { type: "race" }, rival);
}

export function startAgain(run: RunRecord): Promise<string> {
  const { mode, setup } = run;
  if (placeAt(mode).board) return startRun();
  if (mode.type === "gentle") return startGentle();
  if (mode.type !== "practice") return startTrial(setup, mode, nextRival(run));
  // A stage is practised against new ghosts each time. A past day's ghosts are what makes it that day.
  return startPractice(setup.startLevel ? { startLevel: setup.startLevel } : setup);
}

/** Carries on with a run that waits for the same place, or starts one. */
export async function startHandedOut(setup: RunSetup, mode: RunMode): Promise<string> {
  const waiting = (await openRuns()).find(isFor(mode));
  return waiting ? pathOf(waiting.id) : begin(playable({ setup }).setup, mode);
}
