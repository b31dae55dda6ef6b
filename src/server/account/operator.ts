// What the operator's commands do. They work on the database, whether or not a server is running.
import type { DeedAction } from "../../contract/arcade.ts";
import { recordDeed } from "../arcade/deeds.ts";
import type { Database, Reader, Tx } from "../db/database.ts";
import { OperatorError } from "../errors.ts";
import { resultsOf } from "../leaderboards/results.ts";
import { boardOf } from "../leaderboards/views.ts";
import { checkPassword, hashPassword } from "../players/credentials.ts";
import { IS, kindOf } from "../players/kinds.ts";
import { accountByEmailOrName, playerById } from "../players/players.ts";
import { aftermathOf } from "./aftermath.ts";
import { deletePlayer } from "./deletion.ts";
import { madeUpPassword, resetPasswordHash } from "./passwords.ts";
import { removeResult } from "./standings.ts";

export const noteOperator = (tx: Tx, action: DeedAction, playerId: number, detail?: string) =>
  recordDeed(tx, { at: Date.now(), actorId: null, role: "operator", action, playerId, detail });

export function listAccounts(db: Reader) {
  return db
    .selectFrom("players")
    .select(["id", "name", "email", "created_at as createdAt", "seen_at as seenAt"])
    .where(IS.account)
    .orderBy("id")
    .execute();
}

/** By id, email or name. A name may be a number too, and then neither is guessed at. */
export async function requireAccount(db: Reader, who: string) {
  const named = await accountByEmailOrName(db, who);
  const player = /^\d{1,9}$/.test(who) ? await playerById(db, Number(who)) : undefined;
  const numbered = player && kindOf(player) === "account" ? player : undefined;
  if (named && numbered && named.id !== numbered.id) {
    throw new OperatorError(
      `"${who}" is one player's id and another's name. ` +
        `Give "${numbered.name}" for the first, or ${named.id} for the second.`,
    );
  }
  const account = named ?? numbered;
  if (!account) throw new OperatorError(`No account has the id, email or name "${who}".`);
  return account;
}

export async function resetPassword(db: Database, who: string, chosen?: string) {
  const password = chosen ?? madeUpPassword();
  checkPassword(password);
  const hash = await hashPassword(password);
  const { id, name } = await requireAccount(db.read, who);
  await db.writeFor(id, async (tx) => {
    await resetPasswordHash(tx, id, hash);
    await noteOperator(tx, "reset-password", id);
  });
  return { name, password };
}

export async function deleteAccount(db: Database, who: string) {
  const { id, name } = await requireAccount(db.read, who);
  return db.writeFor(id, async (tx) => {
    const aftermath = await aftermathOf(tx, id);
    await noteOperator(tx, "delete", id);
    await deletePlayer(tx, id, Date.now());
    return { id, name, ...aftermath };
  });
}

export async function listResults(db: Reader, who: string) {
  const results = [];
  for await (const result of resultsOf(db, (await requireAccount(db, who)).id))
    results.push(result);
  return results;
}

export function strikeResult(db: Database, id: string) {
  return db.writeUnder([], async (tx) => {
    const result = /^\d{1,9}$/.test(id) && (await removeResult(tx, Number(id)));
    if (!result) throw new OperatorError(`There is no result "${id}". See: ninedots results list`);
    await noteOperator(tx, "remove-result", result.player_id, boardOf(result.board));
    return result;
  });
}
