import { isPrivate } from "../arcade/settings.ts";
import { type Exchange, OK, type Router } from "../http/router.ts";
import { describePlayer, type Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { rememberDevice } from "./devices.ts";
import { endSession, setCookie } from "./sessions.ts";
import { bringGuestBack, setGuestAside } from "./shared-device.ts";

/** A guest stays, as their cookie is the only way back to their games. */
export async function signOut(services: Services, exchange: Exchange, player: Player | null) {
  if (player?.guest) return;
  if (player) {
    await services.db.writeFor(player.id, (tx) => endSession(tx, services, exchange.request));
  }
  setCookie(services, exchange, null);
  if (player) rememberDevice(services, exchange, player.id);
}

/** Is told of each visit, so that a class can list its pupils' devices. */
type NoteDevice = (services: Services, call: Exchange & { player: Player | null }) => Promise<void>;

export function addSessionRoutes(route: Router, services: Services, noteDevice: NoteDevice): void {
  const { db, topics } = services;
  topics.allow("signed-out", (name, viewerId) => Number(name) === viewerId);

  route("GET /api/me", async (call) => {
    const { player } = call;
    if (!player || (player.guest && (await isPrivate(services)))) return { player: null };
    await noteDevice(services, call);
    return { player: await describePlayer(db.read, player.id) };
  });

  route("POST /api/guest", async ({ player }) => ({
    player: await describePlayer(db.read, player.id),
  }));

  route("POST /api/guest/set-aside", async (call) => {
    if (call.player?.guest) setGuestAside(services, call);
    return OK;
  });

  route("POST /api/guest/bring-back", async (call) => {
    if (!call.player) await bringGuestBack(services, call);
    return OK;
  });

  route("POST /api/signout", async (call) => {
    await signOut(services, call, call.player);
    return OK;
  });
}
