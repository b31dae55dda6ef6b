import { shallowRef, watch } from "vue";
import { useInterval } from "../../shell/lifecycle.ts";
import { useRoom } from "../use-room.ts";
import { Rivals } from "./rivals.ts";

/** Out of step with the signals, so that both seldom fall into one frame. */
const RANKING_MS = 790;

/** Everyone in a Pacman race, as their signals show them. `own` is the score of whoever plays on this page. */
export function useRivals(own?: () => number) {
  const { members, playerId, on } = useRoom();
  const rivals = new Rivals();
  const scores = shallowRef(new Map<number, number>());
  watch(members, (all) => rivals.show(all.filter(({ id }) => !own || id !== playerId.value)), {
    immediate: true,
  });
  on({ signals: (signals) => rivals.hear(signals, performance.now()) });
  useInterval(RANKING_MS, () => {
    if (own) rivals.scores.set(playerId.value, own());
    scores.value = new Map(rivals.scores);
  });
  return { rivals, scores };
}
