// The accounts as a host sees them.
import { sql } from "kysely";
import type { HostedAccount } from "../../contract/host.ts";
import type { Reader } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { nameKey } from "../players/credentials.ts";
import { IS } from "../players/kinds.ts";
import { pageOf } from "./paging.ts";

/** Guests have no name of their own, and pupils are their leaders' to look after. */
export const allAccounts = (db: Reader) => db.selectFrom("players").where(IS.account);

const described = (db: Reader) =>
  allAccounts(db).select(["id", "name", "email", "host", "suspended_at", "created_at", "seen_at"]);

type Row = Awaited<ReturnType<ReturnType<typeof described>["execute"]>>[number];

const toAccount = (row: Row): HostedAccount => ({
  id: row.id,
  name: row.name,
  email: row.email,
  host: row.host === 1,
  suspended: row.suspended_at !== null,
  createdAt: row.created_at,
  seenAt: row.seen_at,
});

export async function readAccount(db: Reader, id: number): Promise<HostedAccount> {
  const row = await described(db).where("id", "=", id).executeTakeFirst();
  if (!row) throw new ApiError("player-not-found", `No account has the id ${id}.`);
  return toAccount(row);
}

export async function searchAccounts(db: Reader, search = "", cursor?: number) {
  const key = nameKey(search);
  const pattern = `%${key.replace(/[!%_]/g, "!$&")}%`;
  const id = /^\d{1,9}$/.test(key) ? Number(key) : 0;
  const matches = sql<boolean>`(id = ${id}
    or name_key like ${pattern} escape '!' or email like ${pattern} escape '!')`;
  const found = key ? described(db).where(matches) : described(db);
  const { rows, next } = await pageOf(cursor, (from, most) =>
    found.where("id", "<=", from).orderBy("id", "desc").limit(most).execute(),
  );
  return { players: rows.map(toAccount), next };
}
