import { CLASSIC_RULES, knowsRules, offlineSeed, RULES_VERSION } from "ninedots-pacman";
import type { Recording, RunSetup } from "../../contract/pacman.ts";
import { api, ApiError, failedWith, reachable } from "../offline/api.ts";
import { account, heirOf, mine, owner } from "../offline/identity.ts";
import { enqueue, letter, recordResult, type Letter } from "../offline/outbox.ts";
import type { RunRecord } from "../offline/records.ts";
import { readOne, write, type Transaction } from "../offline/storage.ts";
import { knowPlayer, syncNow, syncWithin } from "../offline/sync.ts";
import { Refusal } from "../shell/errors.ts";
import { loadTexts, t } from "../shell/i18n.ts";
import { pageOfOrigin } from "../shell/origins.ts";
import { uuid } from "../shell/uuid.ts";
import { deviceId } from "./device.ts";
import { noteCleared } from "./drafts.ts";
import { noteReached } from "./reached.ts";
import { forgetUnsaved, withUnsaved } from "./unsaved.ts";

const ISSUE_TIMEOUT_MS = 4000;
const REPLAYS_KEPT = 20;

export const pathOf = (id: string): string => `/pacman/run/${id}`;

export const hasExpired = (run: RunRecord): boolean => Date.now() > (run.expiresAt ?? Infinity);

/** A run from a later version of the app is left as it is, until this one has been updated. */
export function playable<Run extends { setup: RunSetup }>(run: Run): Run {
  if (!knowsRules(run.setup.rules)) throw new ApiError("update-required");
  return run;
}

/** Pacman sets off by himself, so a run that no one has steered may have a score. */
export const isUnplayed = (run: RunRecord): boolean => run.inputs.length === 0;

/** Writes without reading first, and commits at once, so that it needs no more of the page. */
export async function saveRun(run: RunRecord): Promise<void> {
  await write(["runs"], (transaction) => {
    const saved = transaction.objectStore("runs").put(run);
    transaction.commit();
    return saved;
  });
  forgetUnsaved(run.id, run.ticks);
}

export async function loadRun(id: string): Promise<RunRecord | undefined> {
  const run = await readOne("runs", id);
  return run && heirOf(run.owner) === owner.value ? withUnsaved(run) : undefined;
}

/** Deletes a run. The server closes one that it issued, and gives its reserve lives back. */
async function drop(transaction: Transaction, { id, kind }: RunRecord, owner: string) {
  await transaction.objectStore("runs").delete(id);
  if (kind !== "issued") return;
  const abandon = letter("POST /api/pacman/runs/:id/abandon", { params: { id } });
  await transaction.objectStore("outbox").put({ id, owner, queuedAt: Date.now(), ...abandon });
}

export async function discardRun(run: RunRecord): Promise<void> {
  noteReached(run);
  await write(["runs", "outbox"], async (transaction) => {
    const stored = await transaction.objectStore("runs").get(run.id);
    if (stored && !stored.ended) await drop(transaction, stored, stored.owner);
  });
  forgetUnsaved(run.id);
  syncWithin(0);
}

/** A new game takes the place of those that were never played, and gets their reserve lives. */
async function discardUnplayed(): Promise<void> {
  const unplayed = (await openRuns()).filter((run) => isUnplayed(run) && !run.day);
  for (const run of unplayed) await discardRun(run);
  if (reachable.value && unplayed.some(({ setup }) => setup.reserve)) await syncNow();
}

async function begin(
  start: Pick<
    RunRecord,
    "id" | "setup" | "kind" | "playerId" | "day" | "expiresAt" | "origin" | "trial" | "rival"
  >,
): Promise<string> {
  const progress = {
    inputs: [],
    ticks: 0,
    score: 0,
    level: start.setup.startLevel ?? 1,
    ended: false,
  };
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
  return begin({ id, setup, day, expiresAt, kind: "issued" });
}

/** Starts a ranked run, issued by the server if it will, and gives the path to play it at. */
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
  return begin({ id, setup, playerId, kind: "offline" });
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
  const query = { rules: RULES_VERSION };
  const { pacman } = await api("GET /api/daily/archive/:day", { params: { day }, query });
  return startPractice(pacman.setup);
}

export async function startPractice(setup: Partial<RunSetup>): Promise<string> {
  await discardUnplayed();
  const id = uuid();
  return begin({
    id,
    setup: { seed: offlineSeed(0, id), rules: CLASSIC_RULES, ...setup },
    kind: "practice",
  });
}

type Trial = RunRecord["trial"];

const isSameTrial = (a: Trial, b: Trial) => a && b && a.track === b.track && a.draft === b.draft;

/** A try that waits on the same track gives way to the new one. */
export async function startTrial(
  setup: RunSetup,
  trial: Trial,
  rival?: RunRecord["rival"],
): Promise<string> {
  await discardUnplayed();
  for (const run of await openRuns()) if (isSameTrial(run.trial, trial)) await discardRun(run);
  return begin({ id: uuid(), setup, kind: "practice", trial, rival });
}

/** Only the race of a trial counts, as everyone knows a trial's seed. */
export function startRace(
  replay: Recording & { setup: RunSetup; name: string; trial?: Trial },
): Promise<string> {
  const { setup, trial, inputs, ticks, name } = replay;
  return startTrial(setup, trial, { inputs, ticks, name });
}

export function startAgain({ kind, setup, trial, rival }: RunRecord): Promise<string> {
  if (kind !== "practice") return startRun();
  if (trial || rival) return startTrial(setup, trial, rival);
  // A stage is practised against new ghosts each time. A past day's ghosts are what makes it that day.
  return startPractice(setup.startLevel ? { startLevel: setup.startLevel } : setup);
}

/** Carries on with a waiting run from the same origin, or starts one. */
export async function startHandedOut(
  setup: RunSetup,
  origin: NonNullable<RunRecord["origin"]>,
): Promise<string> {
  const page = pageOfOrigin(origin);
  const waiting = (await openRuns()).find((run) => run.origin && pageOfOrigin(run.origin) === page);
  if (waiting) return pathOf(waiting.id);
  return begin(playable({ id: uuid(), setup, origin, kind: "practice" as const }));
}

function requestToOrigin({ origin, inputs, ticks }: RunRecord): Letter | undefined {
  const body = { inputs, ticks };
  if (origin?.type === "assignment") {
    return letter("POST /api/assignments/:id/run", { params: { id: origin.id }, body });
  }
  if (origin?.type !== "challenge") return undefined;
  return letter("POST /api/challenges/:code/run", { params: { code: origin.code }, body });
}

function requestFor({ id, kind, playerId, setup, inputs, ticks }: RunRecord): Letter | undefined {
  if (kind === "issued")
    return letter("POST /api/pacman/runs/:id/finish", { params: { id }, body: { inputs, ticks } });
  // A browser that has never reached the server has no player to derive a seed from.
  if (!playerId) return undefined;
  return letter("POST /api/pacman/offline-runs", {
    body: { id, playerId, rules: setup.rules, inputs, ticks },
  });
}

/** Only the best replays stay here for watching offline. The server has the others. */
async function dropSentReplays(transaction: Transaction, owner: string): Promise<void> {
  const runs = transaction.objectStore("runs");
  const ended = (await runs.index("owner").getAll(owner)).filter(
    ({ ended, trial }) => ended && !trial,
  );
  for (const { id } of ended.sort((a, b) => b.score - a.score).slice(REPLAYS_KEPT)) {
    if ((await transaction.objectStore("results").get([owner, id]))?.delivery === "sent")
      await runs.delete(id);
  }
}

/** Every clear goes to the server. Only the best on each track stays here, to be raced offline. */
async function keepClear(transaction: Transaction, run: RunRecord, track: string): Promise<void> {
  const { id, owner, inputs, ticks, trial } = run;
  const request = letter("POST /api/trials/:track", { params: { track }, body: { inputs, ticks } });
  await enqueue(transaction, { id, owner, queuedAt: Date.now(), ...request });
  const runs = transaction.objectStore("runs");
  const all = await runs.index("owner").getAll(owner);
  const earlier = all.filter((other) => other.ended && isSameTrial(other.trial, trial));
  if (earlier.some((other) => !other.uncounted && other.ticks <= ticks)) return runs.delete(id);
  for (const other of earlier) await runs.delete(other.id);
  await runs.put({ ...run, ended: true });
}

export async function endRun(run: RunRecord): Promise<void> {
  const { id, kind, score, level } = run;
  noteReached(run);
  if (run.cleared && run.trial?.draft) noteCleared(run.trial.draft, run.setup.mazes![0]!, run);
  await write(["runs", "results", "outbox"], async (transaction) => {
    const runs = transaction.objectStore("runs");
    const stored = await runs.get(id);
    if (stored?.ended) return;
    const owner = stored?.owner ?? run.owner;
    const handedIn = stored && requestToOrigin(run);
    if (handedIn) await enqueue(transaction, { id, owner, queuedAt: Date.now(), ...handedIn });
    if (run.cleared && run.trial?.track)
      return keepClear(transaction, { ...run, owner }, run.trial.track);
    if (kind === "practice" || (score === 0 && !run.day)) return drop(transaction, run, owner);
    await dropSentReplays(transaction, owner);
    await runs.put({ ...run, owner, ended: true });
    const board = run.day ? "pacman-daily" : "pacman";
    await recordResult(
      transaction,
      { id, owner, board, at: Date.now(), day: run.day, score, level },
      requestFor(run),
    );
  });
  forgetUnsaved(id);
  syncWithin(0);
}

/** The runs that wait, paused, newest first. */
export const openRuns = async (): Promise<RunRecord[]> =>
  (await mine("runs"))
    .filter(({ ended }) => !ended)
    .map(withUnsaved)
    .sort((a, b) => b.startedAt - a.startedAt);
