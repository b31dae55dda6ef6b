// Each feature declares here, table by table, what becomes of a player's rows when they are
// exported, merged into an account or deleted. `account/belongings.ts` lists the features.
import { sql } from "kysely";
import { deedsOf, eraseDetails } from "../arcade/deeds.ts";
import type { Reader, Tx } from "../db/database.ts";
import { PRIMARY_KEYS, type Schema, type TableName } from "../db/schema.ts";
import { refuseLastHost } from "./hosts.ts";
import { describePlayer } from "./players.ts";

export interface Merge {
  guestId: number;
  accountId: number;
  /** A step adds the boards on which it changed results, and their standings are then put right. */
  boards: Set<string>;
}

/** Gives an account up to `most` of a guest's rows, as they are. Returns each one's `shown` column. */
export async function moveRows<Table extends TableName>(
  tx: Tx,
  { guestId, accountId }: Merge,
  table: Table,
  most: number,
  shown: keyof Schema[Table] & string = PRIMARY_KEYS[table][0]!,
): Promise<string[]> {
  const [name, key] = [sql.table(table), sql.ref(PRIMARY_KEYS[table][0]!)];
  const { rows } = await sql<{ shown: string }>`update ${name} set player_id = ${accountId}
    where ${key} in (select ${key} from ${name} where player_id = ${guestId} limit ${sql.lit(most)})
    returning ${sql.ref(shown)} as shown`.execute(tx);
  return rows.map((row) => row.shown);
}

/** The `merge` of a table whose rows need nothing else. */
export const moving = (table: TableName, most: number) => async (tx: Tx, merge: Merge) =>
  (await moveRows(tx, merge, table, most)).length === most;

export interface Belonging {
  /**
   * Its fields of the export. Objects of one name are joined, and a list that can be long is an
   * async iterable. Otherwise, why it has none. `byLeader` says that a pupil's leader asks for it.
   */
  export:
    | ((db: Reader, playerId: number, byLeader: boolean) => object | Promise<object>)
    | "secret"
    | "with another table";
  /** Moves a few of a guest's rows, and says whether more may be left. Otherwise, why none move. */
  merge: ((tx: Tx, merge: Merge) => Promise<boolean>) | "accounts only" | "ends with the guest";
  /** Puts right what others keep about the player. Their own rows go by `on delete cascade`. */
  beforeDeletion?: (tx: Tx, playerId: number, at: number) => Promise<void>;
  /** How long a row saves an absent guest from the clean-up. Without this, it does not. */
  keepsGuest?: "for good" | "while the cookie lasts";
  /** A column that is null in rows which hold nothing, and so keep no guest. */
  emptyWithout?: string;
}

export type Belongings = Partial<Record<TableName, Belonging>>;

export const playerBelongings: Belongings = {
  players: {
    export: async (db, id) => ({ player: await describePlayer(db, id) }),
    merge: "ends with the guest",
    beforeDeletion: refuseLastHost,
  },
  former_ids: { export: "with another table", merge: "accounts only" },
  invitations: {
    export: async (db, id) => ({
      invitations: await db
        .selectFrom("invitations")
        .select(["note", "places", "used", "created_at as createdAt", "expires_at as expiresAt"])
        .where("player_id", "=", id)
        .orderBy("created_at")
        .execute(),
    }),
    merge: "accounts only",
  },
  deeds: {
    export: async (db, id) => ({ deeds: await deedsOf(db, id) }),
    merge: "accounts only",
    beforeDeletion: eraseDetails,
  },
};
