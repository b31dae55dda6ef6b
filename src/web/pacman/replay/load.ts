import type { Recording, RunSetup } from "../../../contract/pacman.ts";
import { api, ApiError } from "../../offline/api.ts";
import { account } from "../../offline/identity.ts";
import type { RunMode, RunRecord } from "../../storage/records.ts";
import { t } from "../../shell/i18n.ts";
import { loadRun, playable } from "../runs.ts";
import { hasServer } from "../../offline/hosting.ts";

type Replay = Recording &
  Pick<RunRecord, "id" | "score" | "mode"> & {
    setup: RunSetup;
    name: string;
    own: boolean;
  };

/** The player's own runs come from this browser, with no need of the server. */
export async function loadReplay(id: string): Promise<Replay> {
  const own = await loadRun(id);
  if (own?.ended)
    return { ...playable(own), name: account.value?.name ?? t("boards.you"), own: true };
  if (!hasServer) throw new ApiError("replay-not-found");
  const { track, mazeName, day, ...run } = await api("GET /api/pacman/replays/:id", {
    params: { id },
  });
  const ranked: RunMode = day ? { type: "daily", day, expiresAt: 0 } : { type: "offline" };
  const mode: RunMode = track ? { type: "trial", track, name: mazeName } : ranked;
  return { ...playable(run), mode, own: false };
}
