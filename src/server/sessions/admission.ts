import type { FastifyRequest } from "fastify";
import { PLAYER_HEADER } from "../../contract/constants.ts";
import { isPrivate, isPrivateBy } from "../arcade/settings.ts";
import { DAY, HOUR } from "../calendar.ts";
import { ApiError } from "../errors.ts";
import type { Admit, Exchange } from "../http/router.ts";
import { bytesOf } from "../limits/allowance.ts";
import { countUse, networkOf } from "../limits/rates.ts";
import { kindOf } from "../players/kinds.ts";
import { createGuest, goesBy, type Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { Turns } from "../workers/turns.ts";
import { awaitsPair, COOKIE, renewSession, setCookie, startSession } from "./sessions.ts";
import { bringGuestBack, sessionUnlessLeft } from "./shared-device.ts";

const RENEW_AFTER = 30 * DAY;

export const KEEP_THE_COOKIE = `Send the "${COOKIE}" cookie back each time; with curl, use -b jar -c jar.`;

async function welcomeGuest(services: Services, exchange: Exchange): Promise<Player> {
  const returning = await bringGuestBack(services, exchange);
  if (returning) return { id: returning, guest: true };
  await services.spend(exchange.request, { guest: true }, 0);
  await countUse(services, { guestsByAddress: networkOf(exchange.request.ip) });
  const { id, token } = await services.db.writeUnder([], async (tx) => {
    const id = await createGuest(tx, services.now());
    return { id, token: await startSession(tx, services, id) };
  });
  setCookie(services, exchange, token);
  return { id, guest: true, isNew: true };
}

/** Only bookkeeping, so that a full disk does not stop a player from reading. */
async function noteVisit({ db, steady, log }: Services, id: number): Promise<void> {
  await db
    .writeFor(id, (tx) =>
      tx.updateTable("players").set({ seen_at: steady.latest() }).where("id", "=", id).execute(),
    )
    .catch((err: unknown) => log.warn({ err }, "Could not note a visit"));
}

async function refuseOthersWork({ db }: Services, request: FastifyRequest, player: Player) {
  const earner = request.headers[PLAYER_HEADER.toLowerCase()];
  if (earner !== undefined && !(await goesBy(db.read, player, Number(earner)))) {
    throw new ApiError("wrong-player", `${PLAYER_HEADER} names another player than the cookie.`);
  }
}

export function createAdmission(services: Services): Admit {
  // A school's guests share one counter. They queue here, as a wait for its lock would time out.
  const newcomers = new Turns(4);
  return async ({ access, door, pupils, fleeting }, exchange) => {
    const session = await sessionUnlessLeft(services, exchange);
    const player = session && {
      id: session.id,
      guest: kindOf(session) === "guest",
      classId: session.class_id ?? undefined,
      host: session.host === 1,
    };
    // A guest's cookie still passes the door, so that signing in or up brings their games along.
    const isClosed = () => (session ? isPrivateBy(services, session.arcade) : isPrivate(services));
    if ((!player || player.guest) && !door && (await isClosed())) {
      throw new ApiError("sign-in-required", "This arcade is private. Sign in first.");
    }
    if (!player) {
      if (access === "public") return null;
      if (access === "visitor") {
        return newcomers.take(networkOf(exchange.request.ip), () =>
          welcomeGuest(services, exchange),
        );
      }
      throw new ApiError("sign-in-required", `No valid sign-in cookie came. ${KEEP_THE_COOKIE}`);
    }

    await refuseOthersWork(services, exchange.request, player);
    if ((access === "account" || access === "host") && player.guest) {
      throw new ApiError("account-required", "The cookie is a guest's. Sign up or sign in first.");
    }
    if (access === "host" && !player.host) {
      throw new ApiError("host-required", "Only a host of this arcade may do this.");
    }
    if (pupils === false && player.classId) {
      throw new ApiError("not-for-pupils", "A pupil cannot do this.");
    }
    const { request } = exchange;
    if (["POST", "PUT", "PATCH"].includes(request.method) && !door && !fleeting) {
      await services.spend(request, player, bytesOf(request));
    }
    // Either way, so that what was noted under a wrong clock is put right.
    const since = (time: number) => Math.abs(services.steady.latest() - time);
    if (since(session.seen_at) > HOUR) await noteVisit(services, player.id);
    const isDue = since(session.renewed_at) > RENEW_AFTER || (!player.guest && awaitsPair(request));
    if (access !== "public" && isDue) {
      // Like the visit, this can wait for a later request.
      await renewSession(services, exchange, player.id).catch((err: unknown) =>
        services.log.warn({ err }, "Could not renew a sign-in"),
      );
    }
    return player;
  };
}
