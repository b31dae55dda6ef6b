// What the operator's commands do. They work on the database, whether or not a server is running.
import { randomBytes } from "node:crypto";
import type { Database, Reader } from "../db/database.ts";
import { OperatorError } from "../errors.ts";
import { resultsOf } from "../leaderboards/results.ts";
import { checkPassword, hashPassword } from "../players/credentials.ts";
import { accountByEmailOrName, playerById } from "../players/players.ts";
import { deletePlayer } from "./deletion.ts";
import { setPasswordHash } from "./passwords.ts";
import { removeResult } from "./standings.ts";

export function listAccounts(db: Reader) {
  return db
    .selectFrom("players")
    .select(["id", "name", "email", "created_at as createdAt", "seen_at as seenAt"])
    .where("email", "is not", null)
    .orderBy("id")
    .execute();
}

/** By id, email or name. A name may be a number too, and then neither is guessed at. */
async function requireAccount(db: Reader, who: string) {
  const named = await accountByEmailOrName(db, who);
  const numbered = /^\d{1,9}$/.test(who) ? await playerById(db, Number(who)) : undefined;
  if (named && numbered?.email && named.id !== numbered.id) {
    throw new OperatorError(`"${who}" is one player's id and another's name. Give the email.`);
  }
  const account = named ?? numbered;
  if (!account?.email) throw new OperatorError(`No account has the id, email or name "${who}".`);
  return account;
}

export async function resetPassword(db: Database, who: string, chosen?: string) {
  const password = chosen ?? randomBytes(8).toString("hex").match(/.{4}/g)!.join("-");
  checkPassword(password);
  const hash = await hashPassword(password);
  const { id, name } = await requireAccount(db.read, who);
  await db.writeFor(id, (tx) => setPasswordHash(tx, id, hash));
  return { name, password };
}

export async function deleteAccount(db: Database, who: string) {
  const { id, name } = await requireAccount(db.read, who);
  await db.writeFor(id, (tx) => deletePlayer(tx, id));
  return { id, name };
}

export async function listResults(db: Reader, who: string) {
  const results = [];
  for await (const result of resultsOf(db, (await requireAccount(db, who)).id))
    results.push(result);
  return results;
}

export async function strikeResult(db: Database, id: string) {
  const result =
    /^\d{1,9}$/.test(id) && (await db.writeUnder([], (tx) => removeResult(tx, Number(id))));
  if (!result) throw new OperatorError(`There is no result "${id}". See: ninedots results list`);
  return result;
}
