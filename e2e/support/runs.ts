import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { offlineSeed, replay, CLASSIC_RULES } from "ninedots-pacman";
import { playBot } from "../../packages/pacman/src/testing/bot.ts";
import { PASSWORD } from "./player.ts";

/** Signs up through the API, with `request`'s cookies. */
export async function register(request, name, email = `${name.toLowerCase()}@example.com`) {
  const data = { name, email, password: PASSWORD, confirmPassword: PASSWORD };
  const response = await request.post("/user/register", { data });
  await expect(response).toBeOK();
  return (await response.json()).id;
}

/** Hands in a bot's offline run. */
export async function handInRun(request, playerId, options = { levels: 1 }) {
  const id = randomUUID();
  const setup = { seed: offlineSeed(playerId, id), rules: CLASSIC_RULES };
  const recording = playBot(setup, options);
  await expect(
    await request.post("/api/pacman/offline-runs", {
      data: { id, playerId, rules: setup.rules, ...recording },
    }),
  ).toBeOK();
  return { id, ...replay({ setup, ...recording }) };
}
