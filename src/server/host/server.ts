// The server's state, and its backup.
import { PassThrough } from "node:stream";
import { sql } from "kysely";
import manifest from "../../../package.json" with { type: "json" };
import { confirmPassword } from "../account/passwords.ts";
import { MINUTE } from "../calendar.ts";
import { sendBackup } from "../db/backup.ts";
import type { Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { Turns } from "../workers/turns.ts";
import { allAccounts } from "./accounts.ts";

const BYTES = {
  sqlite: sql`select page_count * page_size from pragma_page_count(), pragma_page_size()`,
  postgres: sql`select pg_database_size(current_database())`,
};

/** A download that stalls for this long is ended, as it keeps the database from tidying up. */
const PATIENCE = MINUTE;

export function addServerRoutes(route: Router, services: Services): void {
  const { db, calendar, log } = services;
  const backups = new Turns(1);

  route("GET /api/host/server", async () => {
    const { rows } = await sql<
      Record<"bytes" | "accounts" | "devices" | "waiting" | "refused", number>
    >`select (${BYTES[db.engine]}) as bytes,
      ${allAccounts(db.read).select(sql`count(*)`.as("count"))} as accounts,
      (select count(*) from push_subscriptions) as devices,
      (select count(*) from push_messages) as waiting,
      (select count(*) from push_subscriptions where failures > 0) as refused`.execute(db.read);
    const { bytes, accounts, ...push } = rows[0]!;
    const { version } = manifest;
    return { version, database: db.engine, bytes, timeZone: calendar.timeZone, accounts, push };
  });

  route("POST /api/host/backup", async (call) => {
    const { player, body, reply } = call;
    await confirmPassword(services, call, player.id, body.password);
    log.info({ host: player.id }, "A host downloads a backup");
    reply.type("application/gzip");
    reply.header(
      "content-disposition",
      `attachment; filename="ninedots-${calendar.today()}.backup"`,
    );
    reply.raw.setTimeout(PATIENCE, () => reply.raw.destroy());
    // It passes through no file, as the disk may be full. A failure breaks the download off.
    const download = new PassThrough();
    backups
      .take(player.id, () => sendBackup(db, download))
      .catch((error: Error) => download.destroy(error));
    return download;
  });
}
