import { onScopeDispose, ref, shallowRef, watch } from "vue";
import { changes, readOne } from "../../offline/storage.ts";
import type { RunRecord } from "../../offline/records.ts";
import { report } from "../../shell/errors.ts";
import { t } from "../../shell/i18n.ts";
import { useEvent } from "../../shell/lifecycle.ts";
import { toast } from "../../shell/toasts.ts";
import { drawSight } from "../draw/sight.ts";
import { startButtonPoller } from "../gamepad.ts";
import { useKeys } from "../keys.ts";
import { options } from "../options.ts";
import { noteReached } from "../reached.ts";
import { endRun } from "../end-run.ts";
import { saveRun } from "../runs.ts";
import { playSounds } from "../sound.ts";
import { forgetUnsaved, keepUnsaved, withUnsaved } from "../unsaved.ts";
import { gamepadPoller, useSteeringKeys } from "./controls.ts";
import { LiveGame } from "./live-game.ts";
import { Rival } from "./rival.ts";

const SAVE_EVERY_TICKS = 30;
/** Time to find Pacman again after a pause. */
const RESUME_DELAY_MS = 700;
/** One tap goes back past a death, with time to do better. */
const REWIND_TICKS = 180;
const REWIND_SPEED = 5;

/** One open run: its loop, its pauses and its saving. `onStale` is called if another tab has played or discarded it. */
export function useRun(run: RunRecord, onStale: () => void) {
  const live = new LiveGame(run);
  const { game, steering, clock, scene } = live;
  const paused = ref(run.ticks > 0 || document.hidden);
  const ended = shallowRef(run.ended ? run : undefined);
  let savedTicks = run.ticks;
  let resumeAt = 0;
  let stale = false;
  let saving = Promise.resolve();
  const endsWithMaze = run.origin?.type === "assignment";
  /** Only where nothing is at stake. */
  const hasTools = run.kind === "practice" && !run.origin && !run.trial && !run.rival;
  const speed = ref(1);
  const rewinding = { ticksLeft: 0, held: false };
  const isRewinding = () => rewinding.held || rewinding.ticksLeft > 0;

  const rival = run.rival && new Rival({ ...run.rival, setup: run.setup });
  const lead = ref(0);
  if (rival) {
    live.onTick = () => {
      rival.follow(game);
      lead.value = rival.leadOf(game);
    };
    live.onTick();
  }
  scene.underlay = (pen, between) => {
    if (hasTools && options.sight) drawSight(pen, game);
    rival?.draw(pen, game, between);
  };
  watch(
    () => options.sight,
    () => scene.revision++,
  );

  const record = (): RunRecord => ({
    ...run,
    inputs: live.inputs,
    ticks: game.tick,
    score: game.score,
    level: game.level,
    ...(run.trial && { cleared: game.passedLevel > 0 }),
  });

  function save(leaving = false): void {
    if (ended.value || stale || game.tick === savedTicks) return;
    noteReached(record());
    if (leaving) return keepUnsaved(record());
    savedTicks = game.tick;
    saving = saveRun(record()).catch(report);
  }

  function end(): void {
    if (!ended.value) endRun((ended.value = record())).catch(report);
  }

  function setPaused(value: boolean, leaving = false): void {
    if (paused.value && !value) resumeAt = performance.now() + RESUME_DELAY_MS;
    paused.value = value;
    clock.stop();
    steering.settle();
    save(leaving);
  }
  const togglePause = () => setPaused(!paused.value);
  const pollGamepad = gamepadPoller(steering);
  const pollStartButton = startButtonPoller(togglePause);

  /** It also brings back a game that is over. */
  function rewind(): void {
    rewinding.ticksLeft += REWIND_TICKS;
    [ended.value, paused.value] = [undefined, false];
  }

  function runBackwards(now: number): void {
    const ticks = clock.due(now, REWIND_SPEED).length;
    const tick = Math.max(
      0,
      game.tick - (rewinding.held ? ticks : Math.min(ticks, rewinding.ticksLeft)),
    );
    if (tick < game.tick) live.rewindTo(tick);
    rewinding.ticksLeft = Math.max(0, rewinding.ticksLeft - ticks);
    if (tick > 0 && isRewinding()) return;
    Object.assign(rewinding, { ticksLeft: 0, held: false });
    resumeAt = now + RESUME_DELAY_MS;
    forgetUnsaved(run.id);
    savedTicks = -1;
    setPaused(paused.value);
  }

  /** Letting go ends a rewind on the next frame. */
  function holdRewind(held: boolean): void {
    if (rewinding.held && !held) rewinding.ticksLeft ||= 1;
    rewinding.held = held;
  }

  function frame(now: number) {
    pollGamepad(now);
    pollStartButton();
    if (isRewinding()) runBackwards(now);
    else if (!paused.value && !ended.value && now >= resumeAt) {
      const events = live.frame(now, speed.value);
      playSounds(events);
      if (
        run.kind === "issued" &&
        events.some((event) => event.type === "extra-life" && event.reason === "captain")
      )
        toast(t("teams.captainLife"));
      if (game.phase === "over" || (endsWithMaze && game.level > run.level)) end();
      else if (game.tick - savedTicks >= SAVE_EVERY_TICKS) save();
    }
    return { scene, between: clock.between };
  }

  const toggleSound = () => (options.sound = !options.sound);
  useSteeringKeys(steering);
  useKeys({
    KeyP: togglePause,
    Escape: togglePause,
    Space: togglePause,
    KeyM: toggleSound,
  });
  useEvent(window, "blur", () => setPaused(true, true));
  useEvent(window, "pagehide", () => setPaused(true, true));
  useEvent(document, "visibilitychange", () => document.hidden && setPaused(true, true));
  onScopeDispose(() => save());

  async function checkStale(): Promise<void> {
    // What is stored is ahead of a game that is being rewound, until that has been saved.
    const save = saving;
    await save;
    const stored = await readOne("runs", run.id);
    if (isRewinding() || save !== saving) return;
    if (ended.value || (stored && !stored.ended && withUnsaved(stored).ticks <= game.tick)) return;
    stale = true;
    onStale();
  }
  watch(() => paused.value && changes.runs, checkStale);
  useEvent(window, "storage", () => paused.value && checkStale().catch(report));

  return {
    steering,
    paused,
    ended,
    frame,
    setPaused,
    end,
    hasTools,
    speed,
    rewind,
    holdRewind,
    lead,
  };
}
