import type { DeedAction } from "../../contract/arcade.ts";
import { recordDeed } from "../arcade/deeds.ts";
import type { Tx } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { activeHosts, HOSTS_LOCK } from "../players/hosts.ts";
import type { Services } from "../services.ts";

export type Note = (action: DeedAction, playerId: number, detail?: string) => Promise<void>;

/** A host's write. They take turns, so that of two who dismiss each other, only the first does. */
export function asHost<T>(
  { db, now }: Services,
  actorId: number,
  work: (tx: Tx, note: Note) => Promise<T>,
): Promise<T> {
  return db.writeUnder([HOSTS_LOCK], async (tx) => {
    if (!(await activeHosts(tx)).includes(actorId)) {
      throw new ApiError("host-required", "You are no longer a host of this arcade.");
    }
    return work(tx, (action, playerId, detail) =>
      recordDeed(tx, { at: now(), actorId, role: "host", action, playerId, detail }),
    );
  });
}
