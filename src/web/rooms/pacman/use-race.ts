// A player's own Pacman game in a race. Its inputs go to the server as it runs, and it never pauses.
import { TICKS_PER_SECOND } from "ninedots-pacman";
import { ref } from "vue";
import { ROOM } from "../../../contract/room-rules.ts";
import { api, failedWith } from "../../offline/api.ts";
import { gamepadPoller, useSteeringKeys } from "../../pacman/play/controls.ts";
import { LiveGame } from "../../pacman/play/live-game.ts";
import { playSounds } from "../../pacman/sound.ts";
import { useEvent, useInterval } from "../../shell/lifecycle.ts";
import { keepUnsent, readUnsent } from "../unsent.ts";
import { useRoom, willPass } from "../use-room.ts";
import { useSignal } from "../use-signal.ts";
import { placeOf, SIGNAL_MS } from "./rivals.ts";

/** Out of step with the signals, so that two requests seldom fall into one frame. */
const CHECK_MS = 210;
const SEND_MS = 2000;
/** Whatever is not with the server at the end is lost, so the last seconds go more often. */
const LAST_SECONDS_MS = 5000;
const LAST_TICK = (ROOM.pacmanMs / 1000) * TICKS_PER_SECOND;

export function useRace() {
  const { params, room, playerId, roundName, lastView, now, on, read } = useRoom();
  const round = room.value.round!.number;
  const name = roundName();
  const storedRun = () => {
    const view = lastView.value!;
    return (view.round?.number === round && view.run) || { inputs: [], ticks: 0 };
  };
  const stored = storedRun();
  const { run: local = stored } = readUnsent(name);
  const live = new LiveGame({
    setup: room.value.setup!,
    ...(local.ticks > stored.ticks ? local : stored),
  });
  const { game, steering, scene, clock } = live;
  const timeIsUp = ref(false);
  const msLeft = () => room.value.round!.endsAt! - now();
  let [from, sentAt, sending, done] = [stored.ticks, 0, false, false];

  /** The server has refused this game's past, as it holds another tab's. */
  let differs = false;

  const keptRun = () => readUnsent(name).run ?? { inputs: [], ticks: 0 };
  function keep(): void {
    keepUnsent(name, { run: { inputs: live.inputs, ticks: game.tick, score: game.score } });
  }

  /** Only the tab in view plays. One that comes into view carries on from where the last one was. */
  function followOtherTabs(): void {
    const kept = keptRun();
    if (kept.ticks > game.tick) live.adopt(kept);
    else if (kept.ticks < game.tick) keep();
  }

  on({
    event(event) {
      if (event.type === "ran" && event.player === playerId.value && event.ticks > game.tick)
        void read();
    },
    read() {
      const run = storedRun();
      if (!differs && run.ticks <= game.tick) return;
      live.adopt(run);
      [from, differs] = [run.ticks, false];
      keep();
    },
  });

  /** A hidden tab lags behind the one in view, whose last moments it would cut off. */
  const hasLastWord = () => timeIsUp.value && !document.hidden;

  async function send(): Promise<void> {
    const [ticks, last] = [game.tick, hasLastWord()];
    const inputs = live.inputs.filter(([tick]) => tick >= from);
    [sending, sentAt] = [true, performance.now()];
    try {
      const body = { round, from, ticks, inputs, done: last };
      await api("POST /api/rooms/:code/run", { params, body, timeoutMs: 4000 });
      [from, done] = [ticks, last];
    } catch (error) {
      differs = failedWith(error, "run-differs");
      if (differs) await read();
      // The whole run is taken however much the server holds, and only a closed round refuses it.
      else if (!willPass(error)) [done, from] = [from === 0, 0];
    }
    sending = false;
  }

  function checkTime(): void {
    timeIsUp.value = done || msLeft() <= 0 || game.tick >= LAST_TICK || game.phase === "over";
  }

  useInterval(CHECK_MS, () => {
    followOtherTabs();
    checkTime();
    const every = timeIsUp.value ? 0 : msLeft() < LAST_SECONDS_MS ? SEND_MS / 4 : SEND_MS;
    const hasNews = hasLastWord() || game.tick > from;
    if (!sending && !done && hasNews && performance.now() - sentAt >= every) void send();
  });
  useSignal(SIGNAL_MS, () => placeOf(game));
  useEvent(window, "pagehide", followOtherTabs);
  useEvent(document, "visibilitychange", followOtherTabs);
  useSteeringKeys(steering);
  const pollGamepad = gamepadPoller(steering);

  function frame(at: number) {
    pollGamepad(at);
    checkTime();
    if (!timeIsUp.value) playSounds(live.frame(at));
    return { scene, between: clock.between };
  }

  return { game, scene, steering, timeIsUp, frame };
}
