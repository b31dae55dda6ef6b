import { type Ref, watch } from "vue";
import { t } from "../../shell/i18n.ts";
import { useRoom } from "../use-room.ts";
import { leaderOf, passedBy, type Standing } from "./standings.ts";

/** Any more often would be noise in a close race. */
const QUIET_MS = 6000;

/** Says when a race has a new leader, and when the player on this page passes someone. */
export function useOvertakes(rows: Ref<Standing[]>): void {
  const { room, playerId, announce } = useRoom();
  let leader = leaderOf(rows.value);
  let quietUntil = 0;

  function newsOf(before: Standing[], now: Standing[]): string | undefined {
    const former = leader;
    leader = leaderOf(now) ?? former;
    if (former && leader!.id !== former.id) {
      const { id, name } = leader!;
      return id === playerId.value ? t("rooms.youLead") : t("rooms.takesLead", { name });
    }
    const passed = passedBy(playerId.value, before, now);
    return passed && t("rooms.youPassed", { name: passed.name });
  }

  watch(rows, (now, before) => {
    const { state, round } = room.value;
    if (state !== "playing" || round!.mode === "together") return;
    const news = newsOf(before, now);
    if (!news || performance.now() < quietUntil) return;
    quietUntil = performance.now() + QUIET_MS;
    announce(news);
  });
}
