import { onScopeDispose, ref, shallowRef, watch } from "vue";
import { changes } from "../../offline/storage.ts";
import type { RunRecord } from "../../offline/records.ts";
import { report } from "../../shell/errors.ts";
import { t } from "../../shell/i18n.ts";
import { useEvent } from "../../shell/lifecycle.ts";
import { toast } from "../../shell/toasts.ts";
import { options } from "../options.ts";
import { endRun, loadRun, saveRun } from "../runs.ts";
import { playSounds } from "../sound.ts";
import { gamepadPoller, useKeyboard } from "./controls.ts";
import { LiveGame } from "./live-game.ts";

const SAVE_EVERY_TICKS = 30;
/** Time to find Pacman again after a pause. */
const RESUME_DELAY_MS = 700;

/** One open run: its loop, its pauses and its saving. `onStale` is called if another tab has played on. */
export function useRun(run: RunRecord, onStale: () => void) {
  const live = new LiveGame(run);
  const { game, steering, clock, scene } = live;
  const paused = ref(run.ticks > 0 || document.hidden);
  const ended = shallowRef(run.ended ? run : undefined);
  let savedTicks = run.ticks;
  let resumeAt = 0;

  const record = (): RunRecord => ({
    ...run,
    inputs: live.inputs,
    ticks: game.tick,
    score: game.score,
    level: game.level,
  });

  function save(): void {
    if (ended.value || game.tick === savedTicks) return;
    savedTicks = game.tick;
    saveRun(record()).catch(report);
  }

  function end(): void {
    if (!ended.value) endRun((ended.value = record())).catch(report);
  }

  function setPaused(value: boolean): void {
    if (paused.value && !value) resumeAt = performance.now() + RESUME_DELAY_MS;
    paused.value = value;
    clock.stop();
    steering.reset();
    save();
  }
  const togglePause = () => setPaused(!paused.value);
  const pollGamepad = gamepadPoller(steering, togglePause);

  function frame(now: number) {
    pollGamepad(now);
    if (!paused.value && !ended.value && now >= resumeAt) {
      const events = live.frame(now);
      playSounds(events);
      if (events.some((event) => event.type === "extra-life" && event.reason === "captain"))
        toast(t("teams.captainLife"));
      if (game.phase === "over") end();
      else if (game.tick - savedTicks >= SAVE_EVERY_TICKS) save();
    }
    return { scene, between: clock.between };
  }

  const toggleSound = () => (options.sound = !options.sound);
  useKeyboard(steering, {
    KeyP: togglePause,
    Escape: togglePause,
    Space: togglePause,
    KeyM: toggleSound,
  });
  useEvent(window, "blur", () => setPaused(true));
  useEvent(window, "pagehide", () => setPaused(true));
  useEvent(document, "visibilitychange", () => document.hidden && setPaused(true));
  onScopeDispose(save);
  watch(
    () => paused.value && changes.runs,
    async () => {
      const stored = await loadRun(run.id);
      if (!ended.value && stored && (stored.ended || stored.ticks > game.tick)) onStale();
    },
  );

  return { steering, paused, ended, frame, setPaused, end };
}
