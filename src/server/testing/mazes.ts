import { trialSetup } from "ninedots-pacman";
import { playBot } from "../../../packages/pacman/src/testing/bot.ts";
import { RING } from "../../../packages/pacman/src/testing/mazes.ts";
import type { Client } from "./client.ts";
import type { Example } from "./requests.ts";

export { RING };

/** A bot's run that clears one of the ten mazes, or any other. */
export const trialRun = (maze: number | string[], attempt = 0) =>
  playBot(trialSetup(maze), { levels: 1, attempt });

export const shareMaze = async (maker: Client, rows = RING, name = "Ring"): Promise<string> =>
  (await maker.post("/api/mazes", { name, rows })).code;

export async function mazeExamples(owner: Client, ward: Client): Promise<Record<string, Example>> {
  const code = await shareMaze(owner);
  const run = trialRun(RING);
  await owner.post(`/api/trials/${code}`, run);
  await ward.post("/api/trials/1", trialRun(1));
  const [wardsTime] = (await ward.get("/api/trials")).bests;
  return {
    "POST /api/mazes": { body: { name: "Ring", rows: RING } },
    "GET /api/mazes": {},
    "GET /api/mazes/{code}": { param: code },
    "GET /api/trials": {},
    "POST /api/trials/{track}": { param: code, body: run },
    "GET /api/trials/{track}": { param: code },
    "DELETE /api/mazes/{code}": { param: code, stranger: 404 },
    "DELETE /api/host/times/{id}": { param: wardsTime.replayId },
    "GET /api/badges": {},
    "POST /api/badges/news": {},
  };
}
