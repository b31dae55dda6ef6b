// A group's code and a pupil's key: making them, and limiting guesses at them.
import { randomInt } from "node:crypto";
import { sql } from "kysely";
import { CODE_LETTERS, plainCode } from "../../contract/group-rules.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lock } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import type { Exchange } from "../http/router.ts";
import { limitGuesses, networkOf } from "../players/attempts.ts";
import { NOT_SUSPENDED } from "../players/kinds.ts";
import type { Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { Turns } from "../workers/turns.ts";
import { groupLock } from "./groups.ts";

export const randomCode = (length: number) =>
  Array.from({ length }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");

/** A guess counts as wrong while it is checked, so a school that arrives at once waits here. */
const guessing = new Turns(8);

export const inGuessingTurn = <T>({ request }: Exchange, work: (network: string) => Promise<T>) =>
  guessing.take(networkOf(request.ip), () => work(networkOf(request.ip)));

/** A closed code is answered as one that does not exist. */
export const unknownCode = () =>
  new ApiError("group-code-unknown", "No group has this code, or its leader has closed it.");

/** A condition on a row of `groups`: it has a leader who is not suspended. */
export const IS_LED = sql<boolean>`exists (
  select 1 from group_members join players on players.id = player_id
  where group_id = groups.id and role = 'leader' and ${NOT_SUSPENDED})`;

export function groupByCode(db: Reader, typed: string) {
  return db
    .selectFrom("groups")
    .selectAll()
    .where("code", "=", plainCode(typed))
    .where("code_open", "=", 1)
    .where(IS_LED)
    .executeTakeFirst();
}

/** Read again under its lock, as the code may have been closed meanwhile. */
export async function lockedGroupByCode(tx: Tx, typed: string) {
  const group = await groupByCode(tx, typed);
  if (!group) return undefined;
  await lock(tx, groupLock(group.id));
  return groupByCode(tx, typed);
}

export function guessCode(
  services: Services,
  call: Exchange & { player: Player | null; body: { code: string } },
) {
  // A guest may be a whole class's tablet, which one child must not shut for the rest.
  const byPlayer = call.player?.guest === false && { codesByPlayer: call.player.id };
  return inGuessingTurn(call, (network) =>
    limitGuesses(services, { ...byPlayer, groupCodesByAddress: network }, async () => {
      const group = await groupByCode(services.db.read, call.body.code);
      if (!group) throw unknownCode();
      return group;
    }),
  );
}
