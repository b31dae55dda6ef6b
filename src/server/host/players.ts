// What a host can do to an account.
import type { Parsed } from "../../contract/routes.ts";
import { aftermathOf } from "../account/aftermath.ts";
import { deletePlayer } from "../account/deletion.ts";
import { setName } from "../account/names.ts";
import { madeUpPassword, resetPasswordHash } from "../account/passwords.ts";
import { removeResult } from "../account/standings.ts";
import type { Tx } from "../db/database.ts";
import { lockPlayers } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import { onceFor } from "../http/receipts.ts";
import { OK, type Router } from "../http/router.ts";
import { boardOf } from "../leaderboards/views.ts";
import { hashPassword } from "../players/credentials.ts";
import { refuseLastHost } from "../players/hosts.ts";
import type { Services } from "../services.ts";
import { readAccount, searchAccounts } from "./accounts.ts";
import { asHost, type Note } from "./acting.ts";
import { pageOf } from "./paging.ts";
import { appointHost, dismissHost, reinstate, suspend } from "./powers.ts";

type Changes = Parsed<"PATCH /api/host/players/:id", "body">;

async function lockedAccount(tx: Tx, id: number) {
  await lockPlayers(tx, id);
  return readAccount(tx, id);
}

/** One's own account has routes that ask for the password first, and these must not get round them. */
function refuseOwn(hostId: number, id: number): void {
  if (id === hostId) throw new ApiError("own-account", "A host does this only to others.");
}

export function addHostedPlayerRoutes(route: Router, services: Services): void {
  const { db, now } = services;

  /** Only what differs is done and recorded, so a repeat changes nothing. */
  async function change(tx: Tx, note: Note, hostId: number, id: number, changes: Changes) {
    const before = await lockedAccount(tx, id);
    const { name = before.name, suspended = before.suspended, host = before.host } = changes;
    if (name !== before.name) {
      await setName(tx, id, name);
      if ((await readAccount(tx, id)).name !== before.name) await note("rename", id, before.name);
    }
    if (suspended !== before.suspended) {
      await (suspended ? suspend(tx, id, now()) : reinstate(tx, id));
      refuseOwn(hostId, id);
      await note(suspended ? "suspend" : "reinstate", id);
    }
    if (host !== before.host) {
      await (host ? appointHost(tx, id) : dismissHost(tx, id));
      await note(host ? "appoint-host" : "dismiss-host", id);
    }
    return { player: await readAccount(tx, id) };
  }

  route("GET /api/host/players", ({ query }) =>
    searchAccounts(db.read, query.search, query.cursor),
  );

  route("PATCH /api/host/players/:id", ({ player, params, body }) =>
    asHost(services, player.id, (tx, note) => change(tx, note, player.id, params.id, body)),
  );

  route("POST /api/host/players/:id/password", async (call) => {
    const [{ player }, { id }] = [call, call.params];
    refuseOwn(player.id, id);
    const password = madeUpPassword();
    const hash = await hashPassword(password);
    return asHost(services, player.id, (tx, note) =>
      onceFor(services, call)(tx, async () => {
        await lockedAccount(tx, id);
        await resetPasswordHash(tx, id, hash);
        await note("reset-password", id);
        return { password };
      }),
    );
  });

  route("GET /api/host/players/:id/aftermath", async ({ params }) => {
    await readAccount(db.read, params.id);
    return aftermathOf(db.read, params.id);
  });

  route("DELETE /api/host/players/:id", async ({ player, params: { id } }) => {
    await asHost(services, player.id, async (tx, note) => {
      await lockedAccount(tx, id);
      await refuseLastHost(tx, id);
      refuseOwn(player.id, id);
      await note("delete", id);
      await deletePlayer(tx, id, services.now());
    });
    return OK;
  });

  route("GET /api/host/players/:id/results", async ({ params, query }) => {
    await readAccount(db.read, params.id);
    const { rows, next } = await pageOf(query.cursor, (from, most) =>
      db.read
        .selectFrom("results")
        .select(["id", "board", "trust", "score", "at"])
        .where("player_id", "=", params.id)
        .where("id", "<=", from)
        .orderBy("id", "desc")
        .limit(most)
        .execute(),
    );
    return { results: rows.map((row) => ({ ...row, board: boardOf(row.board) })), next };
  });

  route("DELETE /api/host/results/:id", async ({ player, params }) => {
    await asHost(services, player.id, async (tx, note) => {
      const result = await removeResult(tx, params.id);
      if (!result) throw new ApiError("result-not-found", `There is no result ${params.id}.`);
      await note("remove-result", result.player_id, boardOf(result.board));
    });
    return OK;
  });
}
