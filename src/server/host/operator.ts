import { noteOperator, requireAccount } from "../account/operator.ts";
import type { Database } from "../db/database.ts";
import { appointHost, reinstate } from "./powers.ts";

/** Also lifts a suspension, as this is the operator's way back into an arcade. */
export async function makeHost(db: Database, who: string) {
  const { id, name, host, suspended_at } = await requireAccount(db.read, who);
  await db.writeFor(id, async (tx) => {
    await reinstate(tx, id);
    await appointHost(tx, id);
    if (suspended_at !== null) await noteOperator(tx, "reinstate", id);
    if (!host) await noteOperator(tx, "appoint-host", id);
  });
  return { id, name };
}
