import { playerLock } from "../db/locks.ts";
import { inSteps, MORE } from "../db/steps.ts";
import { ApiError } from "../errors.ts";
import type { Call } from "../http/router.ts";
import { nameKey, passwordMatches } from "../players/credentials.ts";
import { accountByEmailOrName, playerById } from "../players/players.ts";
import type { Services } from "../services.ts";
import { rememberDevice } from "../sessions/devices.ts";
import { limitPasswords } from "../sessions/password-limits.ts";
import { endSession, refuseSuspended, setCookie, startSession } from "../sessions/sessions.ts";
import { mergeGuest } from "./merge.ts";
import { isStillGuest } from "./sign-up.ts";

const wrongCredentials = () =>
  new ApiError("wrong-credentials", "The email, name or password is wrong.");

/** Signs in with a new cookie, bringing along all that the request's guest has. Returns the id. */
export async function signIn(services: Services, call: Call<"POST /user/login">): Promise<number> {
  const { request, player, body } = call;
  const account = await accountByEmailOrName(services.db.read, body.email);
  const named = { typed: nameKey(body.email), id: account?.id };
  const { id, password_hash } = await limitPasswords(services, request, named, async () => {
    const matches = await passwordMatches(body.password, account?.password_hash);
    if (!account || !matches) throw wrongCredentials();
    return account;
  });

  const locks = [id, ...(player?.guest ? [player.id] : [])].map(playerLock);
  const token = await inSteps(() =>
    services.db.writeUnder(locks, async (tx) => {
      // The password may have been changed while the old one was being checked.
      if ((await playerById(tx, id))?.password_hash !== password_hash) throw wrongCredentials();
      await refuseSuspended(tx, id);
      const merging = await isStillGuest(tx, player);
      if (merging && (await mergeGuest(tx, player!.id, id, services.now())) === MORE) return MORE;
      await endSession(tx, services, request);
      return startSession(tx, services, id);
    }),
  );
  setCookie(services, call, token);
  rememberDevice(services, call, id);
  return id;
}
