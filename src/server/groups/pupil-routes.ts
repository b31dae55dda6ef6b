// A leader's powers over their own pupils. None of them reaches a full account.
import { Readable } from "node:stream";
import type { Tx } from "../db/database.ts";
import { onceFor } from "../http/receipts.ts";
import { OK, type Router } from "../http/router.ts";
import { countUse } from "../limits/rates.ts";
import type { Services } from "../services.ts";
import { asLeader, asLeaderEvenIfArchived, requireLeader } from "./groups.ts";
import { addressOnCards, isOutdated, notePrinted } from "./printed-cards.ts";
import {
  createPupils,
  type DeletePlayer,
  deletePupil,
  onPupil,
  pupilsOf,
  renamePupil,
  resetPupil,
  toCard,
} from "./pupils.ts";

export interface Accounts {
  deletePlayer: DeletePlayer;
  beforeLeaving(tx: Tx, groupId: number, playerId: number, at: number): Promise<void>;
  exportPlayer(services: Services, playerId: number, byLeader: boolean): AsyncIterable<string>;
}

export function addPupilRoutes(route: Router, services: Services, accounts: Accounts): void {
  const { db, now } = services;

  route("POST /api/groups/:id/pupils", async (call) => {
    const { player, params, body } = call;
    await countUse(services, { classListsByPlayer: player.id });
    const [acting, once] = [asLeader(services, params.id, player.id), onceFor(services, call)];
    return acting(({ tx, group, note }) =>
      once(tx, async () => {
        const pupils = await createPupils(tx, group, body.names, now());
        for (const { id } of pupils) await note("create-pupil", id);
        return { pupils };
      }),
    );
  });

  route("GET /api/groups/:id/pupils", async ({ player, params }) => {
    const { archived_at } = await requireLeader(db.read, params.id, player.id);
    const rows = await pupilsOf(db.read, params.id).select("printed_address").execute();
    const outdated = rows.filter(
      (row) => !archived_at && isOutdated(services, row.printed_address),
    );
    return { pupils: rows.map(toCard), reprint: outdated.map(({ id }) => id) };
  });

  route("PUT /api/groups/:id/printed-cards", async ({ player, params, body, request }) => {
    const acting = asLeader(services, params.id, player.id);
    const address = addressOnCards(services, request);
    await acting(({ tx }) => notePrinted(tx, params.id, body.pupils, address));
    return OK;
  });

  route("PATCH /api/pupils/:id", async ({ player, params: { id }, body }) => {
    await onPupil(services, asLeader, player.id, id, (act) => renamePupil(act, id, body.name));
    return OK;
  });

  route("POST /api/pupils/:id/reset", (call) => {
    const [{ id }, once] = [call.params, onceFor(services, call)];
    return onPupil(services, asLeader, call.player.id, id, (act) =>
      once(act.tx, () => resetPupil(act, id)),
    );
  });

  route("GET /api/pupils/:id/export", async ({ player, params: { id }, reply }) => {
    await onPupil(services, asLeaderEvenIfArchived, player.id, id, ({ note }) =>
      note("export", id),
    );
    reply.type("application/json; charset=utf-8");
    reply.header("content-disposition", `attachment; filename="ninedots-${id}.json"`);
    return Readable.from(accounts.exportPlayer(services, id, true), { objectMode: false });
  });

  route("DELETE /api/pupils/:id", async ({ player, params: { id } }) => {
    await onPupil(services, asLeaderEvenIfArchived, player.id, id, (act) =>
      deletePupil(act, id, accounts.deletePlayer),
    );
    return OK;
  });
}
