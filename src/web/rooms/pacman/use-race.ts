// A player's own Pacman game in a race. Its inputs go to the server as it runs, and it never pauses.
import { TICKS_PER_SECOND } from "ninedots-pacman";
import { ref } from "vue";
import { ROOM } from "../../../contract/room-rules.ts";
import { api } from "../../offline/api.ts";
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
  const { params, room, playerId, lastView, now } = useRoom();
  const round = room.value.round!.number;
  const name = `${params.code} ${playerId.value} ${round}`;
  const view = lastView.value!;
  const stored = (view.round?.number === round && view.run) || { inputs: [], ticks: 0 };
  const { run: local = stored } = readUnsent(name);
  const live = new LiveGame({
    setup: room.value.setup!,
    ...(local.ticks > stored.ticks ? local : stored),
  });
  const { game, steering, scene, clock } = live;
  const timeIsUp = ref(false);
  const msLeft = () => room.value.round!.endsAt! - now();
  let [from, sentAt, sending, done] = [stored.ticks, 0, false, false];

  const keep = () => keepUnsent(name, { run: { inputs: live.inputs, ticks: game.tick } });

  async function send(): Promise<void> {
    const [ticks, last] = [game.tick, timeIsUp.value];
    const inputs = live.inputs.filter(([tick]) => tick >= from);
    [sending, sentAt] = [true, performance.now()];
    keep();
    try {
      const body = { round, from, ticks, inputs, done: last };
      await api("POST /api/rooms/:code/run", { params, body, timeoutMs: 4000 });
      [from, done] = [ticks, last];
    } catch (error) {
      // The whole run is taken whatever the server holds, and only a closed round refuses it.
      if (!willPass(error)) [done, from] = [from === 0, 0];
    }
    sending = false;
  }

  function checkTime(): void {
    timeIsUp.value ||= msLeft() <= 0 || game.tick >= LAST_TICK || game.phase === "over";
  }

  useInterval(CHECK_MS, () => {
    checkTime();
    const every = timeIsUp.value ? 0 : msLeft() < LAST_SECONDS_MS ? SEND_MS / 4 : SEND_MS;
    const hasNews = timeIsUp.value || game.tick > from;
    if (!sending && !done && hasNews && performance.now() - sentAt >= every) void send();
  });
  useSignal(SIGNAL_MS, () => placeOf(game));
  useEvent(window, "pagehide", keep);
  useEvent(document, "visibilitychange", keep);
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
