import type { ChallengeGame } from "../../contract/challenges.ts";
import { plainCode } from "../../contract/group-rules.ts";
import { OK, type Router } from "../http/router.ts";
import { checkName } from "../players/credentials.ts";
import type { Services } from "../services.ts";
import { beginRun, challengeLock, enterRun, enterSudoku, entriesOf } from "./entries.ts";
import { makeChallenge } from "./making.ts";
import { noSuchChallenge, readChallenge } from "./viewing.ts";

const LISTED = 30;

export function addChallengeRoutes(route: Router, services: Services): void {
  const { db } = services;

  // Whoever has the code learns only that there is something new.
  services.topics.allow("challenge", () => true);

  route("POST /api/challenges", ({ player, body }) => makeChallenge(services, player.id, body));

  route("GET /api/challenges", async ({ player }) => {
    const rows = await entriesOf(db.read, player.id).limit(LISTED).execute();
    const typeOf = (game: string) => (JSON.parse(game) as ChallengeGame).type;
    return { challenges: rows.map(({ code, game, at }) => ({ code, type: typeOf(game), at })) };
  });

  route("GET /api/challenges/:code", ({ player, params }) =>
    readChallenge(db.read, params.code, player),
  );

  route("POST /api/challenges/:code/sudoku", async ({ player, params, body }) => {
    await enterSudoku(services, params.code, player, body);
    return OK;
  });

  route("POST /api/challenges/:code/start", async ({ player, params, body }) => {
    await beginRun(services, params.code, player, body.device);
    return OK;
  });

  route("POST /api/challenges/:code/run", async ({ player, params, body }) => {
    await enterRun(services, params.code, player, body);
    return OK;
  });

  route("PUT /api/challenges/:code/nickname", async ({ player, params, body }) => {
    const changed = await db.writeFor(player.id, (tx) =>
      tx
        .updateTable("challenge_entries")
        .set({ nickname: checkName(body.name) })
        .where((eb) => eb.and({ code: plainCode(params.code), player_id: player.id }))
        .returning("code")
        .executeTakeFirst(),
    );
    if (!changed) throw noSuchChallenge();
    return OK;
  });

  route("DELETE /api/challenges/:code", async ({ player, params }) => {
    const code = plainCode(params.code);
    const deleted = await db.writeUnder([challengeLock(code)], (tx) =>
      tx
        .deleteFrom("challenges")
        .where((eb) => eb.and(player.host ? { code } : { code, player_id: player.id }))
        .returning("code")
        .executeTakeFirst(),
    );
    if (!deleted) throw noSuchChallenge();
    return OK;
  });
}
