import { computed, type Ref, shallowRef } from "vue";
import { isSolved, lastOf, positionOf } from "ninedots-sudoku/game";
import { formatDuration } from "../../shell/format.ts";
import { t } from "../../shell/i18n.ts";
import { useInterval } from "../../shell/lifecycle.ts";
import { useRoom } from "../use-room.ts";
import { type Standing, standingsOf, withClimbs } from "./standings.ts";

const MOST_LIVELY = 12;
const CALM_MS = 2500;

/** None in a room that hides them. */
export function useStandings(scores?: Ref<ReadonlyMap<number, number>>) {
  const { room, members, unranked } = useRoom();
  // Most events change none of these, and then nothing is sorted or drawn again.
  const state = computed(() => room.value.state);
  const blanks = computed(() => room.value.blanks);
  const round = computed(() => room.value.round);
  return computed(() =>
    unranked.value
      ? []
      : standingsOf(
          { members: members.value, state: state.value, blanks: blanks.value, round: round.value },
          scores?.value,
        ),
  );
}

/** A long list that was sorted at every move would never stand still to be read, so it goes in steps. */
export function useCalm(rows: Ref<Standing[]>) {
  const { room } = useRoom();
  const calm = shallowRef(rows.value);
  useInterval(CALM_MS, () => (calm.value = withClimbs(calm.value, rows.value)));
  return computed(() =>
    room.value.state === "playing" && rows.value.length > MOST_LIVELY ? calm.value : rows.value,
  );
}

/** The headline of a round that is over. */
export function useVerdict(rows: ReturnType<typeof useStandings>) {
  const { room } = useRoom();
  return computed(() => {
    const { round, board, puzzle } = room.value;
    const shared = round!.mode === "together" && positionOf({ puzzle: puzzle!, log: board.log });
    if (shared && isSolved(shared.digits, shared.shape)) {
      return t("rooms.solvedTogether", { time: formatDuration(lastOf(board.log)!.ms) });
    }
    const winners = rows.value.filter(({ rank }) => rank === 1);
    if (round!.mode === "together" || winners.length === 0) return t("rooms.roundOver");
    return winners.length > 1 ? t("rooms.tie") : t("rooms.wins", { name: winners[0]!.member.name });
  });
}
