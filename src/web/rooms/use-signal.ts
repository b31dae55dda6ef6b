import { api } from "../offline/api.ts";
import { useInterval } from "../shell/lifecycle.ts";
import { useRoom } from "./use-room.ts";

/** What has not changed is said again this often, for those who have only just come. */
export const REPEAT_MS = 3000;

/** Shows the others some values, looking for a change every `ms`. One that is lost is not missed. */
export function useSignal(ms: number, current: () => number[] | undefined): void {
  const { params } = useRoom();
  let [last, lastAt, sending] = ["", 0, false];
  useInterval(ms, () => {
    const values = sending || document.hidden ? undefined : current();
    if (!values) return;
    const isNews = String(values) !== last;
    if (!isNews && (values.length === 0 || performance.now() - lastAt < REPEAT_MS)) return;
    [last, lastAt, sending] = [String(values), performance.now(), true];
    void api("POST /api/rooms/:code/signal", { params, body: { values }, timeoutMs: 3000 })
      .catch(() => undefined)
      .then(() => (sending = false));
  });
}
