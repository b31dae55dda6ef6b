import { Readable } from "node:stream";
import { ApiError } from "../errors.ts";
import { OK, type Router } from "../http/router.ts";
import { checkPassword, hashPassword } from "../players/credentials.ts";
import { describePlayer, setLanguage } from "../players/players.ts";
import { keepingSubscriptions } from "../push/subscriptions.ts";
import type { Services } from "../services.ts";
import { setCookie, startSession } from "../sessions/sessions.ts";
import { aftermathOf } from "./aftermath.ts";
import { deletePlayer } from "./deletion.ts";
import { exportPlayer } from "./export.ts";
import { setName } from "./names.ts";
import { confirmPassword, setPasswordHash } from "./passwords.ts";

export function addAccountRoutes(route: Router, services: Services): void {
  const { db } = services;

  route("PATCH /api/account", ({ player, body: { name, language } }) =>
    db.writeFor(player.id, async (tx) => {
      if (name !== undefined && player.classId) {
        throw new ApiError("not-for-pupils", "A pupil is renamed by their class's leader.");
      }
      if (name !== undefined) await setName(tx, player.id, name);
      if (language) await setLanguage(tx, player.id, language);
      return { player: await describePlayer(tx, player.id) };
    }),
  );

  route("POST /api/account/password", async (call) => {
    const { player, body } = call;
    checkPassword(body.newPassword);
    await confirmPassword(services, call, player.id, body.currentPassword);
    const hash = await hashPassword(body.newPassword);
    const token = await db.writeFor(player.id, (tx) =>
      keepingSubscriptions(tx, services, call.request, async () => {
        await setPasswordHash(tx, player.id, hash);
        return startSession(tx, services, player.id);
      }),
    );
    setCookie(services, call, token);
    return OK;
  });

  route("GET /api/account/export", async ({ player, reply }) => {
    reply.type("application/json; charset=utf-8");
    reply.header("content-disposition", `attachment; filename="ninedots-${player.id}.json"`);
    return Readable.from(exportPlayer(services, player.id), { objectMode: false });
  });

  route("GET /api/account/aftermath", ({ player }) => aftermathOf(db.read, player.id));

  route("DELETE /api/account", async (call) => {
    await confirmPassword(services, call, call.player.id, call.body.password);
    await db.writeFor(call.player.id, (tx) => deletePlayer(tx, call.player.id, services.now()));
    setCookie(services, call, null);
    return OK;
  });
}
