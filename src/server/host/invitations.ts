import type { Reader } from "../db/database.ts";
import { lock, lockOn } from "../db/locks.ts";
import type { InviteKind } from "../players/invites.ts";
import { plainCode } from "../players/players.ts";
import type { Services } from "../services.ts";

const openInvitations = ({ steady }: Services, db: Reader) =>
  db
    .selectFrom("invitations")
    .whereRef("used", "<", "places")
    .where("expires_at", ">", steady.earliest());

export function invitationKind(services: Services): InviteKind {
  const find = (db: Reader, typed: string) =>
    openInvitations(services, db)
      .select(["code", "used"])
      .where("code", "=", plainCode(typed))
      .executeTakeFirst();
  return {
    admits: async (db, typed) => Boolean(await find(db, typed)),
    async redeem(tx, typed) {
      await lock(tx, lockOn("invitation", plainCode(typed)));
      const found = await find(tx, typed);
      if (!found) return false;
      const used = found.used + 1;
      await tx.updateTable("invitations").set({ used }).where("code", "=", found.code).execute();
      return true;
    },
  };
}
