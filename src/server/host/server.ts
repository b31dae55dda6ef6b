// The server's state, and its backup.
import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import manifest from "../../../package.json" with { type: "json" };
import { confirmPassword } from "../account/passwords.ts";
import { writeBackup } from "../db/backup.ts";
import type { Database } from "../db/database.ts";
import { ApiError, messageOf } from "../errors.ts";
import type { Router } from "../http/router.ts";
import type { Services } from "../services.ts";
import { Turns } from "../workers/turns.ts";
import { allAccounts } from "./accounts.ts";

const BYTES = {
  sqlite: sql`select page_count * page_size from pragma_page_count(), pragma_page_size()`,
  postgres: sql`select pg_database_size(current_database())`,
};

/**
 * Written whole before it is sent, so that a failure is an error and not a short file, and a slow
 * download keeps no snapshot open. The file has no name by then, and goes when it is closed.
 */
async function openBackup(db: Database) {
  const folder = await mkdtemp(join(tmpdir(), "ninedots-backup-"));
  try {
    await writeBackup(db, join(folder, "backup"));
    return await open(join(folder, "backup"));
  } catch (error) {
    if (!/ENOSPC|no space/i.test(messageOf(error))) throw error;
    throw new ApiError("disk-full", "The temporary folder has no room for the backup.");
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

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
    const file = await backups.take(player.id, () => openBackup(db));
    log.info({ host: player.id }, "A host downloads a backup");
    reply.type("application/gzip").headers({
      "content-length": (await file.stat()).size,
      "content-disposition": `attachment; filename="ninedots-${calendar.today()}.backup"`,
    });
    return file.createReadStream();
  });
}
