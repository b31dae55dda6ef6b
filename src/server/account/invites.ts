import type { FastifyRequest } from "fastify";
import { isPrivate } from "../arcade/settings.ts";
import { ApiError } from "../errors.ts";
import { limitGuesses, networkOf } from "../limits/rates.ts";
import type { InviteKind } from "../players/invites.ts";
import type { Services } from "../services.ts";

export const unknownInvite = () =>
  new ApiError("invite-unknown", "This invite is unknown, used up, closed or out of date.");

/** Comes before any word on names and emails, which a stranger must not learn are taken. */
export async function checkInvite(
  services: Services,
  request: FastifyRequest,
  kinds: InviteKind[],
  typed: string,
): Promise<InviteKind | undefined> {
  if (!typed) {
    if (!(await isPrivate(services))) return undefined;
    throw new ApiError("invite-required", 'This arcade is private. Signing up takes an "invite".');
  }
  return limitGuesses(services, { codesByAddress: networkOf(request.ip) }, async () => {
    for (const kind of kinds) if (await kind.admits(services.db.read, typed)) return kind;
    throw unknownInvite();
  });
}
